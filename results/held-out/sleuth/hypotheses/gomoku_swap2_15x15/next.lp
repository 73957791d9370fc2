next_cell(A,B,C) :- does_place(D,A,B), true_isColor(D,C).
next_cell(A,B,white) :- does_place(_,A,B), true_setupStep(4).
next_cell(A,B,white) :- does_place(_,A,B), true_setupStep(2).
next_cell(A,B,black) :- does_place(_,A,B), true_setupStep(C), C != 4, C != 2.
next_cell(A,B,C) :- true_cell(A,B,C).
next_control(A) :- does(A,_), true_control(_).
next_control(A) :- does_pick(_,_), opponent(A,B), not does_pick(A,black), not does_pick(B,white).
next_isColor(A,B) :- type_color(B), does(A,_), does_pick(_,C), C != B.
next_isColor(A,B) :- does_pick(A,B).
next_isColor(A,B) :- true_isColor(A,B).
next_setupStep(A) :- does_place(_,_,_), true_setupStep(B), succ(B,A).
