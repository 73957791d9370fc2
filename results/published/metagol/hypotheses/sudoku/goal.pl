% goal/2: 100 of 686 positives and 282 of 686 negatives, seed 0, bias level 0
goal(robot,0).
