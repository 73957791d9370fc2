% terminal/0: 8 of 8 positives and 350 of 350 negatives, seed 0, bias level 1
terminal :- goal_row(V1,V2), true_jumper(V1,V2,_).
