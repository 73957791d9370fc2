% goal/2: 100 of 1036 positives and 300 of 1036 negatives, seed 0, bias level 0
goal(sheep,0).
goal(wolf,100).
