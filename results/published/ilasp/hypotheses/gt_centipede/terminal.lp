% terminal/0: 6 of 6 positives and 4 of 4 negatives, seed 0, bias level 0
terminal :- true_gameOver.
