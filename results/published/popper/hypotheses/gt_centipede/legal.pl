% legal/2: 30 of 30 positives and 30 of 30 negatives, seed 0, bias level 1
legal(V1,V2) :- V2 = noop, type_agent(V1), \+ true_control(V1).
legal(V1,V2) :- true_control(V1), V3 = noop, type_action(V2), type_action(V3), distinct(V2,V3).
