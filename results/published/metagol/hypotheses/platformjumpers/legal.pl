% legal/2: 100 of 358 positives and 298 of 358 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_col/2: 100 of 448 positives and 300 of 6712 negatives, seed 0, bias level 0
legal_col(B,C) :- true_control(B), type_pos(C), \+ true_coled(C).
% legal_jump/5: 100 of 2714 positives and 300 of 7157286 negatives, seed 0, bias level 1
legal_jump(B,C,10,D,_) :- true_jumper(B,D,C).
legal_jump(B,5,C,D,_) :- true_jumper(B,D,C).
% legal_row/2: 100 of 537 positives and 300 of 6623 negatives, seed 0, bias level 0
legal_row(B,C) :- true_control(B), type_pos(C), \+ true_rowed(C).
