next_cell(A,B,C) :- does_place(C,A,B).
next_cell(A,B,C) :- does_slide(C,_,_,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_slide(_,A,B,_,_).
next_control(A) :- does(A,_).
next_in_hand(A,B) :- true_control(A), true_in_hand(A,C), one_fewer(C,B).
next_in_hand(A,B) :- true_in_hand(A,B), not does_place(A,_,_).
next_step(A) :- true_step(B), succ(B,A).
