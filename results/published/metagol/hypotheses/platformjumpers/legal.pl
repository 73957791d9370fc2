% legal/2: 100 of 358 positives and 298 of 358 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_col/2: 100 of 448 positives and 300 of 6712 negatives, seed 0, bias level 0
legal_col(B,C) :- true_control(B), type_pos(C), \+ true_coled(C).
% legal_jump/5: 100 of 2714 positives and 375 of 7157286 negatives, seed 0, bias level 2
legal_jump(B,C,D,E,F) :- true_jumper(B,E,C), knights_move_up(C,E,D,F).
legal_jump(B,_,8,D,_) :- true_jumper(B,D,4).
legal_jump(_,C,D,6,_) :- true_jumper(red,D,C).
legal_jump(B,_,3,_,5) :- true_control(B).
legal_jump(_,C,2,_,4) :- true_rowed(C).
legal_jump(B,2,7,C,D) :- true_jumper(B,C,D).
legal_jump(_,_,9,_,9).
legal_jump(B,C,D,E,F) :- true_jumper(B,F,E), valid_move(B,D,C,E,F).
legal_jump(B,C,D,E,F) :- true_jumper(B,E,F), knights_move_down(E,C,F,D).
legal_jump(B,C,_,_,10) :- true_jumper(B,3,C).
legal_jump(_,_,6,8,_).
legal_jump(B,6,3,C,D) :- true_jumper(B,C,D).
legal_jump(B,C,D,E,F) :- true_cell(B,C,F), knights_move_up(C,D,F,E).
legal_jump(B,C,_,_,7) :- true_jumper(B,C,9).
% legal_row/2: 100 of 537 positives and 300 of 6623 negatives, seed 0, bias level 0
legal_row(B,C) :- true_control(B), type_pos(C), \+ true_rowed(C).
