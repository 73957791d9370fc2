% goal/2: 100 of 134 positives and 134 of 134 negatives, seed 0, bias level 0
goal(robot,0).
