next_cell(A,B,C) :- does_move(C,_,_,A,B).
next_cell(A,B,C) :- does_move(D,_,_,_,_), true_cell(A,B,C), not does_move(_,_,_,A,B), not does_move(D,A,B,_,_).
next_control(A) :- type_agent(A), not true_control(A).
