% goal/2: 150 of 4054 positives and 1000 of 4054 negatives, seed 0, bias level 0
goal(V1,V2) :- V2 = 0, true_control(V1).
goal(V1,V2) :- V1 = black, V2 = 100, V4 = 1, true_cell(_,V4,V1).
