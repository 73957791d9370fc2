legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_move(A,B,C) :- true_cell(B,A), true_cell(C,blank), true_control(A), adjacent(B,C).
