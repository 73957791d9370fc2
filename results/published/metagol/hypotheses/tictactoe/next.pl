% next_cell/3: 100 of 4114 positives and 450 of 8468 negatives, seed 0, bias level 3
next_cell(B,C,D) :- true_cell(B,C,D), type_pos(B), type_pos(C), \+ true_cell(B,C,b).
next_cell(B,C,D) :- does(white,noop), true_cell(B,C,D), type_pos(B), type_pos(C), \+ does_mark(black,B,C).
next_cell(B,C,x) :- does_mark(white,B,C).
next_cell(B,C,D) :- does(black,noop), true_cell(B,C,D), type_pos(B), type_pos(C), \+ does_mark(white,B,C).
next_cell(B,C,o) :- does_mark(black,B,C).
% next_control/1: 100 of 466 positives and 300 of 466 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
