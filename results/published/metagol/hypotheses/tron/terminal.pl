% terminal/0: 40 of 40 positives and 35 of 35 negatives, seed 0, bias level 0
terminal :- true_at(B,C,_), true_marked(B,C).
