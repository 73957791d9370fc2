% legal/2: 8 of 290 positives and 100 of 290 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
% legal_mark/3: 8 of 3435 positives and 100 of 5845 negatives, seed 0, bias level 1
legal_mark(V0,V1,V2) :- true_cell(V1,V2,b), true_control(V0).
