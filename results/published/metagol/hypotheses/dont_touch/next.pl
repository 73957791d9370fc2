% next_cell/3: 100 of 5004 positives and 358 of 12084 negatives, seed 0, bias level 2
next_cell(_,_,b) :- does_mark(_,3,4).
next_cell(1,1,B) :- true_cell(1,1,B).
next_cell(B,2,b) :- does_mark(_,B,3).
next_cell(B,C,D) :- does_mark(black,_,1), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,2,o).
next_cell(B,4,b) :- does_mark(_,2,B).
next_cell(4,1,B) :- true_cell(4,1,B).
next_cell(B,C,D) :- true_cell(B,C,D), type_pos(B), type_pos(C), \+ true_cell(B,C,b).
next_cell(2,B,b) :- does_mark(_,3,B).
next_cell(B,C,D) :- does_mark(_,4,2), true_cell(B,C,D).
next_cell(B,C,o) :- does_mark(black,B,C).
next_cell(_,_,b) :- does_mark(black,4,3).
next_cell(B,C,x) :- does_mark(white,B,C).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(1,4,x).
next_cell(B,C,D) :- does(white,noop), true_cell(B,C,D), succ(C,B).
next_cell(_,C,b) :- does_mark(black,1,C).
next_cell(B,_,b) :- does_mark(black,2,B).
next_cell(B,C,D) :- does_mark(black,B,2), true_cell(B,C,D).
% next_control/1: 100 of 356 positives and 297 of 356 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
