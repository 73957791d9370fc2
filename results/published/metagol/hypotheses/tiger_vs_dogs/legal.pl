% legal/2: 100 of 1309 positives and 300 of 1309 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_move/5: 100 of 88592 positives and 300 of 1547658 negatives, seed 0, bias level 1
legal_move(_,5,1,2,_).
