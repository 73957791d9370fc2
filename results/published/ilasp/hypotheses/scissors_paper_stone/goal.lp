% goal/2: 8 of 26 positives and 78 of 78 negatives, seed 0, bias level 0
goal(V0,V1) :- true_score(V0,V1).
