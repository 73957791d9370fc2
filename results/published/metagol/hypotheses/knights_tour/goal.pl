% goal/2: 100 of 166 positives and 300 of 8466 negatives, seed 0, bias level 0
goal(robot,B) :- true_moveCount(C), scoreMap(C,B).
