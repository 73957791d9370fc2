next_capturecount(A,B) :- does_jump(A,_,_,_,_), true_capturecount(A,C), countplus(C,B).
next_capturecount(A,B) :- does_move(_,_,_,_,_), true_capturecount(A,B).
next_capturecount(A,B) :- true_capturecount(A,B), not true_control(A).
next_control(A) :- type_agent(A), not true_control(A).
next_location(A,B,C) :- does_jump(D,_,_,A,B), owns(C,D).
next_location(A,B,C) :- does_jump(_,D,E,F,G), true_location(A,B,C), not does_jump(_,A,B,_,_), not cellbetween(D,E,F,G,A,B).
next_location(A,B,C) :- does_move(D,_,_,A,B), owns(C,D).
next_location(A,B,C) :- does_move(_,_,_,_,_), true_location(A,B,C), not does_move(_,A,B,_,_).
next_step(A) :- true_step(B), pp(B,A).
