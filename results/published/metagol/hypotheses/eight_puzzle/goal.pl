% goal/2: 100 of 4064 positives and 525 of 292608 negatives, seed 0, bias level 3
goal(robot,0) :- true_cell(1,B,C), distinct(B,C).
goal(robot,100) :- true_cell(1,1,1), true_step(26).
goal(robot,100) :- true_cell(3,3,b), true_step(29).
