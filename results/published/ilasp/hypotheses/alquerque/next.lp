% next_cell/3: 8 of 45950 positives and 100 of 97000 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- does(V2,noop), true_cell(V0,V1,V2).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), true_step(V0).
% next_control/1: 8 of 1906 positives and 100 of 1906 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_score/2: 8 of 3676 positives and 100 of 38256 negatives, seed 0, bias level 1
next_score(V0,V1) :- does(V2,noop), true_score(V0,V1).
% next_step/1: 8 of 1838 positives and 100 of 70590 negatives, seed 0, bias level 1
next_step(V0) :- succ(V1,V0), true_step(V1).
