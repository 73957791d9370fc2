goal(A,0) :- type_agent(A), not true_gameOver.
goal(black,A) :- true_blackPayoff(A), true_gameOver.
goal(white,A) :- true_gameOver, true_whitePayoff(A).
