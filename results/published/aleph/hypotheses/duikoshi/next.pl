% next_cell/3: 60 of 14763 positives and 200 of 59797 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(_,B,B).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(D,D,_).
next_cell(B,C,D) :- does_mark(_,B,_,2), true_cell(C,B,D).
next_cell(B,C,D) :- does_mark(_,B,_,1), true_cell(B,C,D).
next_cell(B,C,D) :- does_mark(_,B,C,D).
next_cell(B,C,D) :- C = 3, true_cell(B,C,D).
% next_control/1: 60 of 932 positives and 200 of 932 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
