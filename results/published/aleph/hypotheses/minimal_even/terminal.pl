% terminal/0: 28 of 28 positives and 14 of 14 negatives, seed 0, bias level 0
terminal :- true_chosen(0).
terminal :- true_chosen(10).
terminal :- true_chosen(2).
terminal :- true_chosen(8).
terminal :- true_chosen(4).
terminal :- true_chosen(6).
