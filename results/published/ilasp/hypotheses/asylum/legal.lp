% legal/2: 8 of 660 positives and 0 of 0 negatives, seed 0, bias level 0
legal(V0,noop) :- type_agent(V0).
