% legal/2: 36 of 36 positives and 36 of 36 negatives, seed 0, bias level 1
legal(B,C) :- C = end_game, true_control(B).
legal(B,C) :- C = lay_claim, true_control(B).
legal(B,C) :- C = noop, type_agent(B), \+ true_control(B).
