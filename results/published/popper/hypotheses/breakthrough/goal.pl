% goal/2: 150 of 4054 positives and 1000 of 4054 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, true_control(V1).
goal(V1,V2) :- V1 = white, V2 = 100, V3 = 8, true_cell(_,V3,V1).
goal(V1,V2) :- V1 = black, V2 = 100, V3 = 1, true_cell(_,V3,V1).
goal(V1,V2) :- V2 = 0, V3 = 6, V4 = 7, true_cell(V4,V3,V1), true_cell(V3,V4,_).
goal(V1,V2) :- V1 = black, V2 = 0, V3 = 2, V4 = 8, true_cell(V4,V3,V1).
goal(V1,V2) :- V2 = 0, V4 = 2, V3 = 6, true_cell(V4,V3,V1), true_cell(V3,V4,_).
goal(_,V2) :- V2 = 0, V5 = 6, V4 = 8, true_cell(V4,V5,V3), true_cell(V5,V4,V3).
goal(V1,V2) :- V2 = 0, V3 = 3, V4 = 8, true_cell(V4,V3,V1), true_cell(V3,V4,_).
goal(V1,V2) :- V2 = 0, V3 = 2, V5 = 6, true_cell(V3,V5,V1), true_cell(_,V3,V1).
goal(_,V2) :- V2 = 0, V4 = 3, V5 = 6, true_cell(V4,V5,V3), true_cell(V5,V4,V3).
goal(_,V2) :- V2 = 0, V3 = white, V4 = 5, V5 = 7, true_cell(V4,V5,V3).
goal(V1,V2) :- V2 = 0, V4 = 2, V3 = 4, true_cell(V4,V3,V1), true_cell(V3,V4,_).
goal(V1,V2) :- V1 = black, V2 = 0, V3 = 2, V4 = 3, true_cell(V4,V3,V1).
goal(V1,V2) :- V1 = black, V2 = 0, V4 = 1, V3 = 3, true_cell(V4,V3,V1).
goal(V1,V2) :- V2 = 0, V3 = 3, V5 = 5, true_cell(V3,V5,V1), true_cell(_,V3,V1).
