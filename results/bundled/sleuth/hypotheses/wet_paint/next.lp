next_cell(A,B,C) :- does_brush(D,row,B), true_cell(A,B,E), mix(E,D,C).
next_cell(A,B,C) :- does_brush(D,column,A), true_cell(A,B,E), mix(E,D,C).
next_cell(A,B,C) :- true_cell(A,B,C), not does_brush(_,row,B), not does_brush(_,column,A).
next_control(A) :- true_control(B), precedes(B,A).
next_latest(A,B) :- does_brush(_,A,B).
next_step(A) :- true_step(B), succ(B,A).
