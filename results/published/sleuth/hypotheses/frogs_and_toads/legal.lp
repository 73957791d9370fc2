legal_jump(A,B,C,D,E) :- type_agent(A), true_cell(B,C,_), true_cell(D,E,floor), not exception(B,C,D,E), not exception_2(B,C,D).
legal_move(A,B,C,B,D) :- type_agent(A), true_cell(B,C,_), true_cell(B,D,floor), succ(C,D).
legal_move(A,B,C,B,D) :- type_agent(A), true_cell(B,C,_), true_cell(B,D,floor), succ(D,C).
legal_move(A,B,C,D,C) :- type_agent(A), true_cell(B,C,_), true_cell(D,C,floor), succ(B,D).
legal_move(A,B,C,D,C) :- type_agent(A), true_cell(B,C,_), true_cell(D,C,floor), succ(D,B).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
exception(A,B,C,D) :- type_pos(A), type_pos(B), type_pos(C), type_pos(D), C != A, D != B.
exception(A,B,A,C) :- type_pos(A), type_pos(B), type_pos(C), not succ_2_times(B,C), not succ_2_times(C,B).
exception_2(A,B,C) :- type_pos(A), type_pos(C), legal_move(_,_,B,_,_), not succ_2_times(A,C), not succ_2_times(C,A).
