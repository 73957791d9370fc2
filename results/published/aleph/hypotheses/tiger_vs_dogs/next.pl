% next_cell/3: 60 of 33100 positives and 200 of 66200 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D), D = d.
next_cell(B,C,D) :- C = 2, true_cell(B,C,D).
next_cell(B,C,D) :- does_move(D,C,_,B,C).
next_cell(B,C,D) :- true_cell(B,C,D), plusplus(C,B).
next_cell(B,C,D) :- B = 5, true_cell(B,C,D).
next_cell(B,C,D) :- does_move(d,_,F,C,F), true_cell(B,C,D).
next_cell(B,C,D) :- C = 5, true_cell(B,C,D).
next_cell(B,C,D) :- B = 2, true_cell(B,C,D).
next_cell(B,C,D) :- does_move(D,_,_,B,C).
next_cell(B,C,D) :- true_cell(B,C,D), true_control(d), plusplus(_,B).
next_cell(B,B,C) :- C = b, does_move(_,B,B,_,_).
% next_control/1: 60 of 1324 positives and 200 of 1324 negatives, seed 0, bias level 0
next_control(B) :- does(B,_).
