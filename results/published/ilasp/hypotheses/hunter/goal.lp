% goal/2: 8 of 694 positives and 100 of 30536 negatives, seed 0, bias level 0
goal(robot,V0) :- true_captures(V1), scoremap(V1,V0).
