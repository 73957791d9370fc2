% next_cell/3: 90 of 33469 positives and 300 of 39331 negatives, seed 0, bias level 1
next_cell(B,C,D) :- true_cell(B,C,D).
next_cell(B,C,D) :- does_row(B,C), type_pos(D), \+ true_coled(D).
next_cell(B,C,D) :- does_col(B,D), type_pos(C), \+ true_rowed(C).
% next_coled/1: 60 of 3164 positives and 55 of 476 negatives, seed 0, bias level 0
next_coled(B) :- true_coled(B).
% next_control/1: 60 of 364 positives and 200 of 364 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
% next_jumper/3: 60 of 3640 positives and 200 of 69160 negatives, seed 0, bias level 0
next_jumper(B,C,D) :- true_jumper(B,C,D), true_cell(red,D,C).
next_jumper(B,C,D) :- does_jump(B,C,D,_,_).
next_jumper(B,C,D) :- true_jumper(B,C,D), true_jumper(red,_,C).
next_jumper(B,C,D) :- true_jumper(B,C,D), true_cell(blue,D,D).
next_jumper(B,C,D) :- true_jumper(B,C,D), true_jumper(_,D,D).
% next_rowed/1: 60 of 3073 positives and 84 of 567 negatives, seed 0, bias level 0
next_rowed(B) :- true_rowed(B).
next_rowed(B) :- does_row(_,B).
