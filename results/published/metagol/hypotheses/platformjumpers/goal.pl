% goal/2: 100 of 716 positives and 301 of 1432 negatives, seed 0, bias level 1
goal(_,50) :- true_jumper(blue,10,_).
goal(B,100) :- true_jumper(B,10,1).
goal(B,50) :- true_jumper(B,3,3).
goal(B,100) :- true_jumper(B,C,_), goal_row(B,C).
goal(_,50) :- true_control(red).
