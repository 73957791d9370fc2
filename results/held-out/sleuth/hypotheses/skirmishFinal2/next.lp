next_captureCount(A,B) :- does(A,_), true_captureCount(A,B).
next_captureCount(A,B) :- does_move(A,_,_,C,D), true_captureCount(A,E), true_location(C,D,_), countPlus(E,B).
next_captureCount(A,B) :- does_move(_,_,_,C,D), true_captureCount(A,B), not true_location(C,D,_).
next_cellOffLimits(A,B) :- type_cellofflimits_1(A), type_cellofflimits_1(B).
next_control(A) :- does(A,_).
next_location(A,B,C) :- does_move(_,D,E,A,B), true_location(D,E,C).
next_location(A,B,C) :- true_location(A,B,C), not does_move(_,_,_,A,B), not does_move(_,A,B,_,_).
next_step(A) :- true_step(B), pp(B,A).
