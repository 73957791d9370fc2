% goal/2: 8 of 3560 positives and 100 of 74760 negatives, seed 0, bias level 0
goal(V0,V1) :- true_score(V0,V1).
