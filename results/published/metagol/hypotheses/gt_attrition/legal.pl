% legal/2: 36 of 36 positives and 36 of 36 negatives, seed 0, bias level 0
legal(B,end_game) :- true_control(B).
legal(B,lay_claim) :- true_control(B).
legal(B,noop) :- type_agent(B), \+ true_control(B).
