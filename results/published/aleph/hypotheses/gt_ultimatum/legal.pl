% legal/2: 60 of 1898 positives and 200 of 3286 negatives, seed 0, bias level 1
legal(B,C) :- C = reject, true_control(B), B = black.
legal(B,C) :- C = noop, type_agent(B), \+ true_control(B).
legal(B,C) :- C = accept, true_control(B), B = black.
% legal_offer/2: 60 of 3817 positives and 200 of 15191 negatives, seed 0, bias level 0
legal_offer(B,_) :- true_control(B), B = white.
