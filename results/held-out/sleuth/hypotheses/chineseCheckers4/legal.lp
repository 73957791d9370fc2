legal(A,B) :- type_action(B), true_cell(C,A), true_cell(D,A), true_cell(E,_), cdr(A,F,C), input_move(A,D,E), input_move(G,C,D), input_move(G,C,E), not carmagenta(_,F), not cdrmagenta(_,E), not carmagenta_2_times(_,E).
legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal(A,B) :- type_action(B), true_first(A).
legal(A,B) :- type_agent(A), type_action(B), not condition(A).
legal_move(A,B,C) :- true_cell(B,A), true_cell(D,_), true_control(A), car(A,B,D), car(A,D,C), not true_cell(C,_).
legal_move(A,B,C) :- true_cell(B,A), true_cell(D,_), true_control(A), cdr(E,C,D), cdr(E,D,B), input_move(A,B,C), not true_cell(C,_).
legal_move(A,B,C) :- type_index(C), true_cell(B,A), true_control(A), not true_cell(C,_), not exception(A,B,C).
legal_move(A,B,C) :- true_cell(B,A), true_control(A), input_move(A,B,C), not true_cell(C,_).
carmagenta_2_times(A,B) :- carmagenta(A,C), carmagenta(C,B).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
condition(A) :- true_cell(B,A), not true_cell(c4,_), not true_step(57), not cdr(A,_,B).
condition(A) :- true_cell(B,A), true_cell(C,A), true_cell(D,_), cdrmagenta(C,D), cdryellow(B,_), C != B.
condition(A) :- true_cell(B,A), car(A,B,C), not true_cell(C,_).
condition(A) :- true_cell(B,A), cdr(A,B,C), not true_cell(C,_).
condition(A) :- type_agent(A), true_step(53).
condition(A) :- type_agent(A), true_step(B), succ_5_times(B,_), not true_cell(f6,_), not true_cell(d2,_).
exception(A,B,C) :- type_agent(A), type_index(B), type_index(C), not car(A,B,C), not cdr(A,B,C).
