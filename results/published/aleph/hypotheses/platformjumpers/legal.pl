% legal/2: 60 of 358 positives and 200 of 358 negatives, seed 0, bias level 0
legal(B,_) :- B = red, true_control(blue).
legal(B,_) :- B = blue, true_control(red).
% legal_col/2: 60 of 448 positives and 200 of 6712 negatives, seed 0, bias level 1
legal_col(B,C) :- true_control(B), type_pos(C), \+ true_coled(C).
% legal_jump/5: 60 of 2714 positives and 200 of 7157286 negatives, seed 0, bias level 1
legal_jump(_,_,D,E,F) :- true_jumper(red,E,F), board_succ_two(D,F).
legal_jump(_,C,D,E,F) :- true_jumper(blue,E,F), true_jumper(red,D,C).
legal_jump(B,_,D,E,F) :- true_jumper(B,E,8), board_succ(D,F).
legal_jump(B,C,D,E,_) :- C = 8, true_jumper(B,E,D).
% legal_row/2: 60 of 537 positives and 200 of 6623 negatives, seed 0, bias level 1
legal_row(B,C) :- true_control(B), type_pos(C), \+ true_rowed(C).
