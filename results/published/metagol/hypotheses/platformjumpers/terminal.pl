% terminal/0: 8 of 8 positives and 300 of 350 negatives, seed 0, bias level 0
terminal :- true_jumper(B,C,_), goal_row(B,C).
