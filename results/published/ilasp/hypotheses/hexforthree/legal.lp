% legal/2: 8 of 1638 positives and 71 of 819 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
