legal(A,B) :- type_agent(A), type_action(B).
legal_place(A,B,C,D) :- type_agent(A), type_number(D), true_cell(B,C,E), not true_cell(_,C,D), not true_cell(B,_,D), not number(E), not exception(B,C,D).
exception(A,B,C) :- true_cell(D,E,F), gt(C,F), gt_constraint(D,E,A,B).
exception(A,B,C) :- true_cell(D,E,F), gt(F,C), gt_constraint(A,B,D,E).
