% terminal/0: 7 of 7 positives and 200 of 511 negatives, seed 0, bias level 2
terminal :- succ(B,C), true_cell(C,D,w), smaller(D,B), smaller(C,E), smaller(E,_), true_control(sheep).
terminal :- succ(B,C), true_cell(C,C,s), C = c3, true_cell(B,B,b), true_cell(B,D,_), true_cell(D,C,w).
