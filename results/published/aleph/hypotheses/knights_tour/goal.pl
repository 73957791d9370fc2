% goal/2: 60 of 166 positives and 200 of 8466 negatives, seed 0, bias level 0
goal(_,C) :- true_moveCount(D), scoreMap(D,C).
