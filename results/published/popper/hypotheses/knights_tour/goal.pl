% goal/2: 150 of 166 positives and 1000 of 8466 negatives, seed 0, bias level 0
goal(_,V2) :- scoreMap(V3,V2), true_moveCount(V3).
