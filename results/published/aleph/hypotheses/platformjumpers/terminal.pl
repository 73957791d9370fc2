% terminal/0: 8 of 8 positives and 200 of 350 negatives, seed 0, bias level 1
terminal :- goal_row(B,C), true_jumper(B,C,_).
