terminal :- true_cell(A,3,B), true_cell(A,C,whitepawn), true_cell(A,D,_), true_cell(E,D,_), oddidx(C), plus2(E,A), plus2(A,F), B != blackknight, not true_cell(_,2,whitechecker), not true_cell(F,2,_), not true_cell(E,_,blackknight).
terminal :- true_step(91).
