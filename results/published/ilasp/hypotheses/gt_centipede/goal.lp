% goal/2: 8 of 20 positives and 100 of 400 negatives, seed 0, bias level 1
goal(V0,0) :- not true_gameOver, type_agent(V0).
goal(black,V0) :- true_blackPayoff(V0), true_gameOver.
goal(white,V0) :- true_whitePayoff(V0), true_gameOver.
