% next_cell/3: 100 of 33100 positives and 300 of 66200 negatives, seed 0, bias level 1
next_cell(B,C,D) :- does(D,noop), true_cell(B,C,D).
next_cell(_,C,D) :- does_move(D,2,C,4,5).
next_cell(B,5,C) :- true_cell(B,5,C).
next_cell(B,C,_) :- does_move(_,B,C,3,1).
next_cell(_,C,D) :- does_move(D,C,4,1,2).
next_cell(B,C,D) :- true_cell(B,C,D), plusplus(C,B).
next_cell(_,C,D) :- does_move(D,C,_,5,2).
next_cell(B,C,D) :- does_move(D,C,3,B,_).
next_cell(B,C,_) :- does_move(_,B,3,1,C).
next_cell(B,C,_) :- does_move(_,3,C,B,_).
next_cell(B,_,D) :- does_move(D,_,B,1,4).
% next_control/1: 100 of 1324 positives and 300 of 1324 negatives, seed 0, bias level 0
next_control(B) :- does(B,noop).
