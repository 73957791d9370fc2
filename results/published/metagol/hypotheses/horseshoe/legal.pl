% legal/2: 100 of 116 positives and 116 of 116 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_move/3: 100 of 152 positives and 376 of 5648 negatives, seed 0, bias level 3
legal_move(B,C,D) :- true_cell(C,B), true_cell(D,blank), true_control(B), adjacent(C,D).
