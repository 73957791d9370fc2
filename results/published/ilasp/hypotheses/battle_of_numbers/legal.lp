% legal/2: 8 of 2166 positives and 100 of 2026 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
