% terminal/0: 62 of 62 positives and 300 of 1836 negatives, seed 0, bias level 2
terminal :- true_currentboard(1,3), true_mark(3,_,1,1,x).
terminal :- true_currentboard(2,2), true_mark(1,1,3,3,_).
terminal :- true_currentboard(1,1), true_mark(2,2,1,2,x).
