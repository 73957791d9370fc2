% next_cell/3: 100 of 60220 positives and 300 of 203460 negatives, seed 0, bias level 0
next_cell(B,C,D) :- does(D,noop), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,B,D).
next_cell(7,6,black).
% next_control/1: 100 of 2060 positives and 300 of 2060 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
