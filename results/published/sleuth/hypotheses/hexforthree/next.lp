next_cell(A,B,C) :- does_place(C,A,B).
next_cell(A,B,C) :- true_cell(A,B,C).
next_connected(A,B,C) :- does_place(_,B,C), true_step(A).
next_connected(A,B,C) :- does_place(D,E,F), true_cell(B,C,D), true_connected(G,B,C), true_connected(G,H,I), true_step(A), adjacent(E,F,H,I).
next_connected(A,B,C) :- true_connected(A,B,C), not changes(B,C).
next_control(green) :- true_control(red).
next_control(blue) :- true_control(green).
next_control(red) :- true_control(blue).
next_owner(A,B) :- true_control(B), true_step(A).
next_owner(A,B) :- true_owner(A,B).
next_step(A) :- true_step(B), succ(B,A).
changes(A,B) :- does_place(C,D,E), true_cell(A,B,C), true_connected(F,A,B), true_connected(F,G,H), true_step(_), adjacent(D,E,G,H).
changes(A,B) :- does_place(_,A,B), true_step(_).
