% legal/2: 8 of 471 positives and 45 of 129 negatives, seed 0, bias level 1
legal(V0,right) :- true_at(V1,1,V2), type_agent(V0).
legal(V0,up) :- true_at(V1,4,V2), type_agent(V0).
