next_capture(A,B) :- does_move(A,_,_,C,D), true_capture(A,E), true_cell(C,D,_,_), captureadd(E,B).
next_capture(A,B) :- does_move(_,_,_,C,D), true_capture(A,B), not true_cell(C,D,_,_).
next_capture(A,B) :- true_capture(A,B), not does_move(A,_,_,_,_).
next_cell(A,B,C,D) :- does_move(D,E,F,A,B), true_cell(E,F,C,_).
next_cell(A,B,C,D) :- true_cell(A,B,C,D), not does_move(_,_,_,A,B), not does_move(_,A,B,_,_).
next_control(A) :- type_agent(A), not true_control(A).
next_step(A) :- true_step(B), stepcount(B,A).
