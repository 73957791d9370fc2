% next_cell/3: 200 of 33469 positives and 450 of 39331 negatives, seed 0, bias level 1
next_cell(B,C,D) :- true_cell(B,C,D).
next_cell(B,C,D) :- does_row(B,C), type_pos(D), \+ true_coled(D).
next_cell(B,C,D) :- does_col(B,D), type_pos(C), \+ true_rowed(C).
% next_coled/1: 100 of 3164 positives and 90 of 476 negatives, seed 0, bias level 0
next_coled(B) :- true_coled(B).
next_coled(B) :- does_col(_,B).
% next_control/1: 100 of 364 positives and 300 of 364 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_jumper/3: 100 of 3640 positives and 300 of 69160 negatives, seed 0, bias level 0
next_jumper(B,C,D) :- true_jumper(B,C,D), true_jumper(B,D,C).
next_jumper(blue,10,2).
next_jumper(B,C,D) :- does_jump(B,C,D,_,_).
next_jumper(B,C,D) :- does(B,noop), true_jumper(B,C,D).
next_jumper(B,C,D) :- true_jumper(B,C,D), board_succ(C,D).
next_jumper(B,C,D) :- true_jumper(B,C,D), goal_row(B,D).
next_jumper(B,C,D) :- true_jumper(B,C,D), board_succ_two(C,D).
next_jumper(B,C,D) :- true_jumper(B,C,D), board_succ(D,C).
% next_rowed/1: 100 of 3073 positives and 112 of 567 negatives, seed 0, bias level 0
next_rowed(B) :- true_rowed(B).
next_rowed(B) :- does_row(_,B).
