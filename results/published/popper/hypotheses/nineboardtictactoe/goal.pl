% goal/2: 150 of 3796 positives and 1000 of 7592 negatives, seed 0, bias level 0
goal(V1,V2) :- V2 = 0, true_control(V1).
