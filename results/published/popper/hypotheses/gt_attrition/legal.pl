% legal/2: 36 of 36 positives and 36 of 36 negatives, seed 0, bias level 1
legal(V1,V2) :- V2 = noop, type_agent(V1), \+ true_control(V1).
legal(V1,V2) :- true_control(V1), V3 = noop, type_action(V2), type_action(V3), distinct(V2,V3).
