% legal/2: 8 of 1898 positives and 100 of 1898 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
