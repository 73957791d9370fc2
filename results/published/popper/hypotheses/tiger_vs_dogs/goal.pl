% goal/2: 150 of 2618 positives and 1000 of 2618 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, V1 = t, plusplus(_,V3), true_cell(_,V3,V1).
goal(V1,V2) :- V1 = t, V2 = 100, V4 = 1, true_cell(_,V4,V1).
goal(_,V2) :- V2 = 0, V3 = t, V5 = 3, true_cell(V4,V5,V3), true_cell(V5,V4,V3).
