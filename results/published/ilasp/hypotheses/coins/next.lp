% next_cell/2: 8 of 576 positives and 100 of 1968 negatives, seed 0, bias level 1
next_cell(V0,twocoins) :- does_jump(you,3,V0).
next_cell(2,onecoin) :- true_step(2).
next_cell(6,onecoin) :- true_step(1).
next_cell(V0,V1) :- does_jump(you,V2,3), true_cell(V0,V1).
next_cell(V0,V1) :- does_jump(you,2,V2), true_cell(V0,V1).
% next_step/1: 8 of 106 positives and 100 of 742 negatives, seed 0, bias level 0
next_step(V0) :- succ(V1,V0), true_step(V1).
