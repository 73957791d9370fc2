% legal/2: 8 of 1948 positives and 10 of 148 negatives, seed 0, bias level 0
legal(V0,V1) :- not true_rounds(20), type_agent(V0), type_action(V1).
