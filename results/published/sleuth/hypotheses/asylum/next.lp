next_color(A,B) :- does(_,_), true_color(A,B), not true_location(_,_,A).
next_color(A,B) :- does(_,_), true_color(A,B), true_location(C,D,A), not does_move(_,_,_,C,D).
next_color(A,B) :- does_move(B,_,_,C,D), true_location(C,D,A).
next_control(A) :- type_agent(A), not true_control(A).
next_location(A,B,C) :- does(_,_), true_location(A,B,C), not does_move(_,_,_,A,B), not does_move(_,A,B,_,_).
next_location(A,B,C) :- does_move(_,D,E,A,B), true_location(D,E,C).
next_location(A,B,C) :- does_place(_,C,A,B).
next_step(A) :- true_step(B), pp(B,A).
next_strength(A,B) :- does(A,_), does_move(_,_,_,C,D), true_location(C,D,_), true_strength(A,E), pp(B,E).
next_strength(A,B) :- does(_,_), true_strength(A,B), not does_move(_,_,_,_,_).
next_strength(A,B) :- does_move(A,_,_,C,D), true_location(C,D,_), true_strength(A,E), pp(E,B).
next_strength(A,B) :- does_move(_,_,_,C,D), true_strength(A,B), not true_location(C,D,_).
