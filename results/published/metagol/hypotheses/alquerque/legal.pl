% legal/2: 100 of 1836 positives and 300 of 1836 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_move/5: 100 of 21468 positives and 300 of 2273532 negatives, seed 0, bias level 3
legal_move(B,C,D,E,F) :- true_cell(F,E,B), slash(D,C,F,2).
