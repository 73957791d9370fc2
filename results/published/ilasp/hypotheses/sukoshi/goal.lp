% goal/2: 8 of 148 positives and 91 of 148 negatives, seed 0, bias level 0
goal(robot,0) :- true_cell(1,V0,b).
