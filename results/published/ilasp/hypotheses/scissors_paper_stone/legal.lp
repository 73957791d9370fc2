% legal/2: 8 of 78 positives and 0 of 0 negatives, seed 0, bias level 0
legal(V0,V1) :- type_agent(V0), type_action(V1).
