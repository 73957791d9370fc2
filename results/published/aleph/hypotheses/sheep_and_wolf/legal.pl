% legal/2: 60 of 518 positives and 200 of 518 negatives, seed 0, bias level 0
legal(B,_) :- B = wolf, true_control(sheep).
legal(B,_) :- B = sheep, true_control(wolf).
% legal_move/5: 60 of 2372 positives and 250 of 4241084 negatives, seed 0, bias level 1
legal_move(_,C,D,E,_) :- true_cell(D,D,b), true_cell(C,D,s), succ(E,C).
legal_move(_,C,D,E,F) :- C = c4, true_cell(C,D,w), smaller(E,F).
legal_move(_,C,D,E,F) :- true_cell(C,D,w), succ(F,D), succ(E,C).
legal_move(_,C,D,_,F) :- C = c4, true_cell(C,D,s), succ(D,F).
legal_move(_,C,D,_,_) :- C = c1, true_cell(C,D,s), true_cell(C,C,b).
legal_move(B,C,D,_,F) :- F = c8, true_cell(C,D,w), true_control(B).
legal_move(_,C,D,_,F) :- true_cell(D,D,b), true_cell(C,D,s), succ(F,C).
legal_move(_,C,D,E,F) :- E = c7, true_cell(C,D,s), smaller(D,F).
legal_move(_,C,D,E,F) :- E = c4, true_cell(D,D,s), smaller(C,F).
legal_move(_,C,_,E,_) :- C = c6, succ(G,E), true_cell(G,C,w).
legal_move(_,C,D,E,F) :- true_cell(C,D,w), smaller(D,F), smaller(D,E).
