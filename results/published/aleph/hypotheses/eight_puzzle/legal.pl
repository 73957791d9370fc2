% legal_move/3: 60 of 11339 positives and 224 of 25219 negatives, seed 0, bias level 0
legal_move(_,C,D) :- true_cell(C,E,b), successor(E,D).
legal_move(_,C,D) :- succ(D,C), true_cell(2,2,b).
legal_move(_,C,D) :- true_cell(C,E,b), successor(D,E).
legal_move(_,C,D) :- true_cell(D,D,b), successor(C,D).
legal_move(_,C,D) :- true_cell(E,D,b), successor(E,C).
legal_move(_,C,D) :- true_cell(E,D,b), successor(C,E).
