% goal/2: 8 of 686 positives and 92 of 686 negatives, seed 0, bias level 0
goal(robot,0).
