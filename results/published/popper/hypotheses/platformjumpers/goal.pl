% goal/2: 150 of 716 positives and 1000 of 1432 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 50, true_control(V3), V3 = red.
goal(V1,V2) :- V2 = 100, goal_row(V1,V3), true_jumper(V1,V3,_).
goal(_,V2) :- V2 = 50, V4 = 3, V3 = 6, true_jumper(_,V3,V4).
goal(_,V2) :- V2 = 50, V4 = 3, V3 = 6, true_jumper(_,V4,V3).
goal(_,V2) :- V2 = 50, V5 = blue, V3 = 10, true_jumper(V5,V3,_).
goal(_,V2) :- V2 = 50, V3 = 2, V4 = 9, true_jumper(_,V4,V3).
goal(_,V2) :- V2 = 50, V5 = 1, V3 = 7, true_jumper(_,V3,V5).
goal(V1,V2) :- V2 = 0, type_agent(V1), type_agent(V3), distinct(V1,V3), goal_row(V3,V4), true_jumper(V3,V4,_).
goal(_,V2) :- V2 = 50, V5 = 8, V4 = 9, true_jumper(_,V4,V5).
