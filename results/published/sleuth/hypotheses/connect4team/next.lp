next_cell(A,1,B) :- does_drop(B,A), not true_cell(A,1,_).
next_cell(A,B,C) :- does_drop(C,A), true_cell(A,D,_), succ(D,B), not true_cell(A,B,_).
next_cell(A,B,C) :- true_cell(A,B,C).
next_control(blue) :- true_control(red).
next_control(cyan) :- true_control(orange).
next_control(red) :- true_control(cyan).
next_control(orange) :- true_control(blue).
