% next/1: 87 of 87 positives and 309 of 309 negatives, seed 0, bias level 1
next(V1) :- V1 = p, true(V1).
next(V1) :- V1 = q1, does(_,_).
next(V1) :- V1 = p, V3 = h, type_agent(V2), type_action(V3), \+ does(V2,V3).
next(V1) :- V1 = q2, does(_,V4), V4 = h, V2 = p, type_prop(V2), \+ true(V2).
% next_step/1: 43 of 43 positives and 309 of 309 negatives, seed 0, bias level 0
next_step(V1) :- successor(V2,V1), true_step(V2).
