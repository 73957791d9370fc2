next_cell(A,B,C) :- does(_,_), true_cell(A,B,C), not does_checkermove(_,A,B,_,_), not does_jump(_,_,_,_,_,_,_), not does_knightmove(_,_,_,A,B), not does_knightmove(_,A,B,_,_), not does_pawnmove(_,_,_,A,B), not does_pawnmove(_,A,B,_,_).
next_cell(A,B,C) :- does_checkermove(_,D,E,A,B), true_cell(D,E,C).
next_cell(A,B,C) :- type_pos(A), type_piece(C), does_drop(_,B), not exception(A,B), not exception_2(C).
next_cell(A,B,C) :- does_jump(_,D,E,_,_,A,B), true_cell(D,E,C).
next_cell(A,B,C) :- does_jump(_,D,E,F,G,_,_), true_cell(A,B,C), not true_cell(D,E,C), not true_cell(F,G,C).
next_cell(A,B,C) :- does_jump(_,_,_,D,E,_,_), true_cell(D,E,C), start(C,A,B).
next_cell(A,B,C) :- does_knightmove(_,D,E,A,B), true_cell(D,E,C).
next_cell(A,B,C) :- does_knightmove(_,_,_,D,E), true_cell(D,E,C), start(C,A,B).
next_cell(A,B,C) :- does_pawnmove(_,D,E,A,B), true_cell(D,E,C).
next_cell(A,B,C) :- does_pawnmove(_,_,_,D,E), true_cell(D,E,C), start(C,A,B).
next_control(A) :- type_agent(A), not true_control(A).
next_step(A) :- true_step(B), succ(B,A).
plus1_closure(A,B) :- plus1(A,B).
plus1_closure(A,B) :- plus1(A,C), plus1_closure(C,B).
exception(A,B) :- type_pos(A), true_cell(C,B,_), not plus1_closure(A,C).
exception(A,B) :- type_pos(B), plus1(A,C), not true_cell(C,B,_).
exception_2(A) :- type_piece(A), true_control(B), not piece(A,disk,B).
