% legal/2: 8 of 2508 positives and 20 of 196 negatives, seed 0, bias level 0
legal(V0,V1) :- not true_rounds(20), type_agent(V0), type_action(V1).
