% goal/2: 7 of 7 positives and 7 of 7 negatives, seed 0, bias level 0
goal(robot,0).
