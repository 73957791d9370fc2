% legal/2: 90 of 4158 positives and 149 of 1386 negatives, seed 0, bias level 1
legal(B,_) :- type_agent(B), \+ true_control(B).
% legal_drop/2: 60 of 10710 positives and 200 of 33642 negatives, seed 0, bias level 0
legal_drop(B,_) :- true_control(B), B = red.
legal_drop(B,C) :- C = 1, true_control(B).
legal_drop(B,C) :- true_cell(C,D,red), true_control(B), succ(D,C).
legal_drop(B,_) :- true_control(B), B = cyan.
legal_drop(B,C) :- C = 4, true_control(B).
legal_drop(B,C) :- C = 6, true_control(B).
legal_drop(B,_) :- true_control(B), B = orange.
legal_drop(B,C) :- C = 5, true_control(B).
legal_drop(B,C) :- C = 7, true_control(B).
legal_drop(B,C) :- C = 8, true_control(B).
