% goal/2: 150 of 3672 positives and 1000 of 36720 negatives, seed 0, bias level 0
goal(V1,V2) :- true_score(V1,V2).
