next_cell(A,B,C) :- does_capture(C,_,_,A,B).
next_cell(A,B,C) :- does_capture(_,_,_,_,_), true_cell(A,B,C), not does_capture(_,_,_,A,B), not does_capture(_,A,B,_,_).
next_cell(A,B,C) :- does_move(C,_,_,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_capture(_,_,_,_,_), not does_move(_,A,B,_,_).
next_control(A) :- type_agent(A), not true_control(A).
