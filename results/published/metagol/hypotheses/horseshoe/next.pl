% next_cell/2: 100 of 660 positives and 334 of 1620 negatives, seed 0, bias level 3
next_cell(B,C) :- does_move(_,E,_), true_cell(B,C), input_move(C,B,E).
next_cell(B,C) :- does(C,noop), true_cell(B,C).
next_cell(B,blank) :- does_move(_,B,_).
next_cell(B,C) :- does_move(C,_,B).
next_cell(B,C) :- does_move(C,D,_), true_cell(B,C), distinct(B,D).
% next_control/1: 100 of 152 positives and 152 of 152 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_step/1: 100 of 141 positives and 300 of 3203 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
