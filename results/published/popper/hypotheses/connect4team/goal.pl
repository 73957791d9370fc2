% goal/2: 150 of 5544 positives and 1000 of 11088 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, team(V4,V1), true_control(V3), team(V4,V3).
goal(_,V2) :- V2 = 100, V4 = 3, V3 = 6, true_cell(V3,V4,V5), true_cell(V4,V3,V5).
goal(_,V2) :- V2 = 0, true_control(V3), V3 = red, V4 = 4, true_cell(_,V4,V3).
goal(_,V2) :- V2 = 0, V3 = blue, V4 = 5, V5 = 7, true_cell(V5,V4,V3).
goal(V1,V2) :- V2 = 0, true_control(V3), V3 = red, V5 = 6, true_cell(_,V5,V1).
goal(_,V2) :- V2 = 100, V5 = red, V4 = 5, V3 = 6, true_cell(V4,V3,V5).
goal(V1,V2) :- V2 = 100, V3 = 5, V4 = 6, true_cell(V4,V3,V1), true_cell(V3,V4,_).
goal(V1,V2) :- V2 = 0, V1 = red, V4 = 3, V3 = 4, true_cell(V4,V3,V1).
goal(V1,V2) :- V2 = 0, V1 = cyan, V3 = 5, V4 = 6, true_cell(V4,V3,V1).
goal(_,V2) :- V2 = 0, V3 = blue, V5 = 4, V4 = 5, true_cell(V5,V4,V3).
