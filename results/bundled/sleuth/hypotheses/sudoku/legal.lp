legal_write(A,B,C,D) :- type_agent(A), type_digit(B), type_digit(C), type_digit(D), not true_cell(_,C,D), not true_cell(B,_,D), not true_cell(B,C,_), not exception(B,C,D).
true_cell_by_band(A,B,C) :- true_cell(D,B,C), band(D,A).
exception(A,B,C) :- band(A,D), band(B,E), band(F,E), true_cell_by_band(D,F,C).
