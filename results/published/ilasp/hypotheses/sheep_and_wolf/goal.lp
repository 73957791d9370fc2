% goal/2: 8 of 1036 positives and 94 of 1036 negatives, seed 0, bias level 0
goal(sheep,0).
goal(wolf,100).
