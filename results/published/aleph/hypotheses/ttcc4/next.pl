% next_cell/3: 60 of 4999 positives and 200 of 139061 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D), true_control(white).
next_cell(B,C,D) :- does(white,_), true_cell(B,C,D).
% next_control/1: 63 of 420 positives and 200 of 420 negatives, seed 0, bias level 0
next_control(B) :- rotation(C,B), true_control(C).
% next_step/1: 60 of 419 positives and 200 of 38641 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
