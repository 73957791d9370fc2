% goal/2: 8 of 166 positives and 100 of 8466 negatives, seed 0, bias level 0
goal(robot,V0) :- scoreMap(V1,V0), true_moveCount(V1).
