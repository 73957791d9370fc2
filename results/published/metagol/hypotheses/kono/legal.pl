% legal/2: 100 of 1773 positives and 300 of 1773 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
