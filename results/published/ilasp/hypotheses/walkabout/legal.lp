% legal/2: 8 of 3468 positives and 59 of 632 negatives, seed 0, bias level 2
legal(V0,noop) :- type_agent(V0).
legal(V0,left) :- true_at(4,V1,o), type_agent(V0).
legal(V0,V1) :- controls(V0,V2), true_at(2,2,V2), type_action(V1).
legal(white,down) :- true_at(V0,2,o).
legal(black,left) :- true_at(3,5,x).
legal(white,up) :- true_at(3,3,o).
