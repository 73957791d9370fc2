% next_cell/2: 60 of 660 positives and 225 of 1620 negatives, seed 0, bias level 1
next_cell(B,C) :- does(C,_), true_cell(B,C).
next_cell(B,C) :- does_move(C,D,_), adjacent(D,B), true_cell(B,C).
next_cell(B,C) :- does_move(_,B,E), true_cell(E,C).
next_cell(B,C) :- does_move(C,_,B).
next_cell(B,C) :- does_move(C,D,_), distinct(D,B), true_cell(B,C).
% next_control/1: 60 of 152 positives and 152 of 152 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
% next_step/1: 60 of 141 positives and 200 of 3203 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
