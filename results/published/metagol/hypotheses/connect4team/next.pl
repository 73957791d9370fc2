% next_cell/3: 100 of 21139 positives and 450 of 350573 negatives, seed 0, bias level 2
next_cell(B,C,D) :- true_cell(B,C,D).
next_cell(5,2,B) :- does_drop(B,5).
next_cell(B,_,D) :- does_drop(D,B), true_cell(5,3,blue).
next_cell(B,2,C) :- does_drop(C,B), true_cell(B,1,C).
next_cell(B,_,D) :- does_drop(D,B), true_cell(5,B,D).
next_cell(B,3,blue) :- true_cell(B,1,cyan).
% next_control/1: 100 of 1452 positives and 300 of 4356 negatives, seed 0, bias level 0
next_control(orange) :- true_control(blue).
next_control(blue) :- true_control(red).
next_control(cyan) :- true_control(orange).
next_control(red) :- true_control(cyan).
