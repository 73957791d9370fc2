% goal/2: 20 of 20 positives and 400 of 400 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 0, \+ true_gameOver.
goal(V1,V2) :- V1 = white, true_gameOver, true_whitePayoff(V2).
goal(V1,V2) :- true_blackPayoff(V2), true_gameOver, V1 = black.
