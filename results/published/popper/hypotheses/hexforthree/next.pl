% next_cell/3: 150 of 22500 positives and 1000 of 180405 negatives, seed 0, bias level 1
next_cell(V1,V2,V3) :- does_place(V3,V1,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3).
% next_connected/3: 150 of 22500 positives and 1103 of 4238505 negatives, seed 0, bias level 1
next_connected(V1,V2,V3) :- true_connected(V1,V2,V3), middle(_,V3).
next_connected(V1,V2,V3) :- true_connected(V1,V2,V3), V2 = b.
next_connected(V1,V2,V3) :- true_connected(V1,V2,V3), redend(V2,_).
next_connected(V1,V2,V3) :- true_connected(V1,V2,V3), true_connected(V3,_,_).
next_connected(V1,V2,V3) :- true_connected(V1,V2,V3), V3 = 8.
next_connected(V1,V2,V3) :- true_connected(V1,V2,V3), does_place(_,_,V3).
next_connected(V1,V2,V3) :- true_connected(V1,V2,V3), middle(V2,_).
next_connected(V1,V2,V3) :- true_step(V1), does_place(_,V2,V3).
next_connected(V1,V2,V3) :- true_connected(V1,V2,V3), V3 = 9.
% next_control/1: 150 of 835 positives and 1000 of 1670 negatives, seed 0, bias level 1
next_control(V1) :- V1 = green, true_control(V2), V2 = red.
next_control(V1) :- type_agent(V1), \+ true_control(V1), true_step(V2), succ(V4,V2), true_owner(V4,V3), type_agent(V1), type_agent(V3), distinct(V1,V3).
% next_owner/2: 150 of 22516 positives and 1000 of 135299 negatives, seed 0, bias level 0
next_owner(V1,V2) :- true_owner(V1,V2).
next_owner(V1,V2) :- true_step(V1), true_control(V2).
% next_step/1: 150 of 835 positives and 1000 of 51770 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
