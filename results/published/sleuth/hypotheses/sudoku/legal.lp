legal_mark(A,B,C,D,E,F) :- type_agent(A), type_mark(F), true_cell(B,C,D,E,b), not true_cell(_,C,_,E,F), not true_cell(B,_,D,_,F), not true_cell(B,C,_,_,F).
