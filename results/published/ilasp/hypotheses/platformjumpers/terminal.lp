% terminal/0: 8 of 8 positives and 100 of 350 negatives, seed 0, bias level 1
terminal :- true_jumper(V0,V1,V2), goal_row(V0,V1).
