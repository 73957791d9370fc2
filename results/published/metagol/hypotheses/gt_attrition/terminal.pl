% terminal/0: 7 of 7 positives and 5 of 5 negatives, seed 0, bias level 0
terminal :- true_gameOver.
