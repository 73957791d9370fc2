% next_cell/3: 100 of 14763 positives and 300 of 59797 negatives, seed 0, bias level 1
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,4,B).
next_cell(B,C,D) :- true_cell(3,B,C), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), index(D).
next_cell(B,C,D) :- true_cell(4,B,C), true_cell(B,C,D).
next_cell(B,C,D) :- does_mark(_,B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,1,B).
% next_control/1: 100 of 932 positives and 300 of 932 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
