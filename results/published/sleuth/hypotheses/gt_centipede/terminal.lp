terminal :- true_gameOver.
