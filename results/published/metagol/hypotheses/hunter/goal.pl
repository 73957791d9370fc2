% goal/2: 100 of 694 positives and 300 of 30536 negatives, seed 0, bias level 0
goal(robot,B) :- true_captures(C), scoremap(C,B).
