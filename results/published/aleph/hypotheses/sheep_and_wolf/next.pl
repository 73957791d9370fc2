% next_cell/3: 60 of 34304 positives and 200 of 69952 negatives, seed 0, bias level 0
next_cell(B,C,D) :- does(sheep,_), true_cell(B,C,D), smaller(C,B).
next_cell(B,C,D) :- does(wolf,_), true_cell(B,C,D), D = b.
next_cell(B,C,D) :- does_move(_,F,F,G,G), true_cell(B,C,D), smaller(B,C).
next_cell(B,C,D) :- does(_,_), true_cell(B,C,D), true_cell(C,C,b), true_cell(B,B,s).
next_cell(B,_,D) :- B = c4, true_cell(B,B,D), true_control(wolf).
% next_control/1: 60 of 543 positives and 200 of 543 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
