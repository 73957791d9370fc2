% next_cell/3: 100 of 34304 positives and 300 of 69952 negatives, seed 0, bias level 0
next_cell(_,c8,b).
next_cell(c3,B,C) :- true_cell(c3,B,C).
next_cell(B,c3,C) :- true_cell(B,c3,C).
next_cell(c8,c5,b).
next_cell(c1,c6,b).
next_cell(B,C,b) :- succ(C,B).
next_cell(B,c4,C) :- true_cell(B,c4,C).
next_cell(c7,c2,b).
next_cell(_,c7,b).
next_cell(c8,c1,b).
% next_control/1: 100 of 543 positives and 300 of 543 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
