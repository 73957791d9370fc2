% legal/2: 100 of 290 positives and 290 of 290 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_mark/3: 100 of 3435 positives and 300 of 5845 negatives, seed 0, bias level 0
legal_mark(B,C,D) :- true_cell(C,D,b), true_control(B).
