% legal/2: 8 of 387 positives and 100 of 387 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
% legal_mark/3: 8 of 1485 positives and 100 of 5481 negatives, seed 0, bias level 1
legal_mark(V0,V1,V2) :- true_cell(V1,V2,b), true_control(V0).
