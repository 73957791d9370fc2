% legal/2: 8 of 30 positives and 30 of 30 negatives, seed 0, bias level 1
legal(V0,noop) :- not true_control(V0), type_agent(V0).
legal(V0,V1) :- true_control(V0), V1 != noop, type_action(V1).
