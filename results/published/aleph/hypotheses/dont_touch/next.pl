% next_cell/3: 60 of 5004 positives and 250 of 12084 negatives, seed 0, bias level 1
next_cell(B,C,D) :- does_mark(_,C,F), true_cell(B,C,D), distinct(F,B).
next_cell(B,C,D) :- does_mark(_,B,F), true_cell(B,C,D), distinct(F,C).
next_cell(B,C,D) :- does_mark(black,E,_), distinct(E,B), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), D = x.
next_cell(B,C,D) :- does_mark(white,E,B), true_cell(B,C,D), distinct(E,C).
next_cell(B,C,D) :- does_mark(white,E,C), true_cell(B,C,D), distinct(E,B).
next_cell(B,C,D) :- D = o, does_mark(black,B,C).
next_cell(B,C,D) :- true_cell(B,C,D), D = o.
% next_control/1: 60 of 356 positives and 200 of 356 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
