% goal/2: 60 of 716 positives and 200 of 1432 negatives, seed 0, bias level 1
goal(_,C) :- goal_row(_,E), true_jumper(blue,E,_), C = 50.
goal(B,C) :- goal_row(B,D), true_jumper(B,D,_), C = 100.
goal(B,C) :- goal_row(D,E), true_jumper(D,E,_), C = 0, true_control(B).
goal(_,C) :- C = 50, true_control(red).
