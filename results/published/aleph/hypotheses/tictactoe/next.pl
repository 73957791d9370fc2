% next_cell/3: 60 of 4114 positives and 200 of 8468 negatives, seed 0, bias level 2
next_cell(B,C,D) :- true_cell(B,C,D), type_pos(B), type_pos(C), \+ does_mark(white,B,C), true_cell(B,E,_), type_pos(B), type_pos(C), \+ does_mark(black,B,C), true_cell(E,E,D).
next_cell(B,C,D) :- true_cell(B,C,D), type_pos(B), type_pos(C), \+ true_cell(B,C,b).
next_cell(B,C,D) :- does_mark(black,C,E), C = 1, type_pos(E), type_pos(E), type_mark(D), \+ true_cell(E,E,D), \+ does_mark(black,1,2), type_pos(B), type_pos(B), type_mark(D), \+ true_cell(B,B,D), type_pos(B), type_pos(B), \+ true_cell(B,B,x).
next_cell(B,C,D) :- does_mark(white,B,C), type_pos(B), type_pos(C), type_mark(D), \+ true_cell(B,C,D), true_cell(2,1,b), \+ does_mark(white,1,2), \+ does_mark(white,2,2).
next_cell(B,C,D) :- does_mark(black,B,C), B = 2, type_pos(C), type_pos(C), type_mark(D), \+ true_cell(C,C,D), type_pos(C), type_pos(C), \+ true_cell(C,C,o).
% next_control/1: 60 of 466 positives and 200 of 466 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
