% legal/2: 30 of 30 positives and 30 of 30 negatives, seed 0, bias level 0
legal(B,finish) :- true_control(B).
legal(B,noop) :- type_agent(B), \+ true_control(B).
legal(B,continue) :- true_control(B).
