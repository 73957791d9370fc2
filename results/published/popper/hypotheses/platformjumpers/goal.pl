% goal/2: 150 of 716 positives and 1000 of 1432 negatives, seed 0, bias level 0
goal(_,V2) :- V2 = 50, true_control(V3), V3 = red.
goal(V1,V2) :- V2 = 100, goal_row(V1,V3), true_jumper(V1,V3,_).
