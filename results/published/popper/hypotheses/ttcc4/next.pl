% next_cell/3: 150 of 4999 positives and 1000 of 139061 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_drop(_,_).
next_cell(V1,V2,V3) :- plus1(V1,V2), true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V3 = blackchecker.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V2 = 5.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V2 = 4.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(_,V1,V3).
next_cell(V1,V2,V3) :- V3 = blackpawn, true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- V1 = 7, true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- V3 = whitechecker, true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- plus2(V2,V1), true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V1 = 5.
% next_control/1: 150 of 420 positives and 420 of 420 negatives, seed 0, bias level 1
next_control(V1) :- type_agent(V1), \+ true_control(V1).
% next_step/1: 150 of 419 positives and 1000 of 38641 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
