% next_cell/3: 12 of 22500 positives and 100 of 180405 negatives, seed 0, bias level 0
next_cell(V0,V1,V2) :- does_place(V2,V0,V1).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2).
% next_control/1: 8 of 835 positives and 100 of 1670 negatives, seed 0, bias level 0
next_control(blue) :- true_control(green).
next_control(green) :- true_control(red).
next_control(red) :- true_control(blue).
% next_owner/2: 12 of 22516 positives and 100 of 135299 negatives, seed 0, bias level 0
next_owner(V0,V1) :- true_owner(V0,V1).
next_owner(V0,green) :- true_step(V0).
next_owner(V0,V1) :- does_place(V1,V2,5), type_int(V0).
% next_step/1: 8 of 835 positives and 100 of 51770 negatives, seed 0, bias level 0
next_step(46) :- true_step(45).
next_step(7) :- true_step(6).
next_step(36) :- true_step(35).
next_step(12) :- true_step(11).
