% goal/2: 8 of 496 positives and 100 of 4960 negatives, seed 0, bias level 1
goal(robot,0) :- not true_on(6,4).
