% goal/2: 20 of 20 positives and 200 of 400 negatives, seed 0, bias level 1
goal(_,C) :- C = 0, \+ true_gameOver.
goal(B,C) :- B = black, true_blackPayoff(C), true_gameOver.
goal(B,C) :- B = white, true_gameOver, true_whitePayoff(C).
