% goal/2: 100 of 148 positives and 148 of 148 negatives, seed 0, bias level 0
goal(robot,0) :- true_cell(_,_,b).
