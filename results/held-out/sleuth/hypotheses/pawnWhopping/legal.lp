legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal(A,B) :- type_agent(A), type_action(B), not legal_capture(_,_,_,_,_), not legal_move(_,_,_,_,_).
legal_capture(A,B,C,D,E) :- true_cell(B,C,A), true_cell(D,E,F), true_control(A), input_capture(A,B,C,D,E), not true_control(F).
legal_move(A,B,C,B,D) :- true_cell(B,C,A), true_control(A), input_move(A,B,C,_,D), not true_cell(B,D,_), not exception(A,B,C).
exception(x,A,B) :- true_cell(A,C,_), succ(B,C).
exception(o,A,B) :- true_cell(A,C,_), succ(C,B).
