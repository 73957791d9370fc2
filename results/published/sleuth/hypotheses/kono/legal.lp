legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_jump(A,B,C,D,E,F,G) :- true_cell(B,C,A), true_cell(D,E,A), true_control(A), triplet(B,C,D,E,F,G), not true_cell(F,G,blank), not true_cell(F,G,A).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_cell(D,E,blank), true_control(A), doublet(B,C,D,E).
