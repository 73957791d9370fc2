% goal/2: 8 of 134 positives and 89 of 134 negatives, seed 0, bias level 0
goal(robot,0).
