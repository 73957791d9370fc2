% next_cell/3: 8 of 28480 positives and 100 of 60128 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- does(V2,noop), true_cell(V0,V1,V2).
next_cell(V0,V1,V2) :- does_move(V2,3,V1,V0,1).
% next_control/1: 8 of 1846 positives and 100 of 1846 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_score/2: 8 of 3560 positives and 100 of 133044 negatives, seed 0, bias level 1
next_score(V0,V1) :- does(V0,noop), true_score(V0,V1).
next_score(black,V0) :- true_score(black,V0).
next_score(V0,V1) :- true_score(V0,V1), true_step(5).
% next_step/1: 8 of 1781 positives and 100 of 66521 negatives, seed 0, bias level 0
next_step(V0) :- succ(V1,V0), true_step(V1).
