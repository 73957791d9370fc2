next_cell(A,B) :- does_move(B,_,A).
next_cell(A,B) :- true_cell(A,B), not does_move(_,A,_).
next_control(green) :- true_control(yellow).
next_control(yellow) :- true_control(magenta).
next_control(blue) :- true_control(green).
next_control(magenta) :- true_control(blue).
next_first(A) :- true_cell(B,A), true_cell(C,A), true_cell(D,A), toCount(A,C,D,B).
next_step(A) :- true_step(B), succ(B,A).
