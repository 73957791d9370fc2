next_cell(A,B,b) :- does(_,_), true_cell(A,B,b), not does_move(_,_,_,A,B).
next_cell(A,B,C) :- does(_,_), true_cell(A,B,C), not does_move(_,A,B,_,_), not true_cell(A,B,b).
next_cell(A,B,b) :- does_move(_,A,B,_,_).
next_cell(A,B,C) :- does_move(_,D,E,A,B), true_cell(D,E,C).
next_control(A) :- type_agent(A), not true_control(A).
