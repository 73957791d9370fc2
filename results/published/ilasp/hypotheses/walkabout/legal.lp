% legal/2: 8 of 3468 positives and 38 of 632 negatives, seed 0, bias level 1
legal(V0,noop) :- type_agent(V0).
legal(V0,right) :- true_at(2,2,x), type_agent(V0).
legal(V0,left) :- true_at(2,2,o), type_agent(V0).
legal(white,V0) :- true_at(4,2,V1), type_action(V0).
