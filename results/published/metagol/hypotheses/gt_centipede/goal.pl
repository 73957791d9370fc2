% goal/2: 20 of 20 positives and 300 of 400 negatives, seed 0, bias level 0
goal(_,0) :- \+ true_gameOver.
goal(black,B) :- true_blackPayoff(B), true_gameOver.
goal(white,B) :- true_whitePayoff(B), true_gameOver.
