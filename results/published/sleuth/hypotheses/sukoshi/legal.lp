legal_mark(A,B,C,D) :- type_agent(A), type_mark(D), true_cell(B,C,b), not true_cell(_,C,D), not true_cell(B,_,D).
