next_cell(3,A,B) :- does_drop(red,C,_), true_cell(C,A,B), not true_cell(1,A,_).
next_cell(A,B,C) :- does_drop(red,D,_), true_cell(D,B,C), succ(A,E), succ(D,A), not true_cell(E,B,_).
next_cell(A,B,C) :- does_drop(C,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not exception(A,B).
next_cell(A,B,C) :- true_cell(A,D,C), true_wind(E), neighbour(E,B,D,B,F), neighbour(E,F,_,B,G), not true_cell(A,G,_), not wall(_,B,B).
next_cell(A,B,C) :- true_cell(D,B,C), true_wind(west), succ(A,D), succ(E,A), not true_cell(E,B,_).
next_cell(A,B,C) :- true_cell(D,B,C), true_wind(east), succ(D,A), not true_cell(4,B,_).
next_cell(A,B,C) :- true_cell(D,E,C), true_wind(F), neighbour(F,D,E,A,B), not true_cell(A,B,_).
next_control(A) :- does(A,_).
next_wind(A) :- true_wind(B), clockwise(B,A).
changes(A,B) :- true_cell(A,C,_), true_wind(D), neighbour(D,B,C,B,E), neighbour(D,E,_,B,F), not true_cell(A,F,_), not wall(_,B,B).
changes(A,B) :- does_drop(red,C,_), true_cell(C,B,_), succ(A,D), succ(C,A), not true_cell(D,B,_).
changes(A,B) :- true_cell(C,B,_), true_wind(west), succ(A,C), succ(D,A), not true_cell(D,B,_).
changes(A,B) :- true_cell(C,B,_), true_wind(east), succ(C,A), not true_cell(4,B,_).
changes(A,B) :- true_cell(C,D,_), true_wind(E), neighbour(E,C,D,A,B), not true_cell(A,B,_).
changes(3,A) :- does_drop(red,B,_), true_cell(B,A,_), not true_cell(1,A,_).
changes(A,B) :- does_drop(_,A,B).
exception(A,B) :- true_wind(C), neighbour(D,E,F,A,B), opposite(D,C), changes(E,F).
