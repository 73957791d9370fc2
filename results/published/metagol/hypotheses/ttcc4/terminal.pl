% terminal/0: 10 of 10 positives and 302 of 404 negatives, seed 0, bias level 1
terminal :- true_cell(_,1,_), true_step(88).
terminal :- true_cell(_,1,whitechecker), true_step(19).
terminal :- true_step(91).
terminal :- true_cell(_,C,whitepawn), true_cell(3,C,whitedisk).
terminal :- true_cell(B,4,C), true_cell(6,B,C).
terminal :- true_cell(_,4,whiteknight), true_step(25).
