% legal/2: 100 of 518 positives and 300 of 518 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_move/5: 100 of 2372 positives and 450 of 4241084 negatives, seed 0, bias level 3
legal_move(_,_,_,c6,E) :- true_cell(c8,E,w).
legal_move(B,C,D,_,F) :- true_cell(C,D,w), adjacent(B,C,D,c3,F).
legal_move(B,C,D,E,F) :- true_cell(D,C,s), adjacent(B,E,D,c4,F).
legal_move(_,C,D,c5,c3) :- true_cell(C,D,s).
