% next_score/2: 108 of 108 positives and 356 of 356 negatives, seed 0, bias level 1
next_score(V1,V2) :- true_score(V1,V2), type_agent(V1), type_agent(V4), distinct(V1,V4), does(V4,V5), beats(V3,V5), type_agent(V1), type_action(V3), \+ does(V1,V3).
% next_step/1: 54 of 54 positives and 178 of 178 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
