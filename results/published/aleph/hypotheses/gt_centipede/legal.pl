% legal/2: 30 of 30 positives and 30 of 30 negatives, seed 0, bias level 1
legal(B,C) :- C = finish, true_control(B).
legal(B,C) :- C = noop, type_agent(B), \+ true_control(B).
legal(B,C) :- C = continue, true_control(B).
