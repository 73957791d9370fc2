% legal_jump/5: 60 of 3832 positives and 200 of 4053858 negatives, seed 0, bias level 0
legal_jump(_,C,D,E,D) :- true_cell(E,D,floor), true_cell(C,D,frog).
legal_jump(_,C,D,C,E) :- true_cell(C,E,floor), succ(D,F), succ(F,E).
legal_jump(_,C,D,E,D) :- true_cell(E,D,floor), true_cell(D,E,frog), true_cell(C,D,toad).
legal_jump(_,C,D,C,E) :- true_cell(E,D,toad), true_cell(C,E,floor).
legal_jump(_,C,D,E,D) :- E = 4, true_cell(E,D,floor), true_cell(C,D,toad).
legal_jump(_,C,D,C,E) :- true_cell(C,E,floor), succ(E,F), succ(F,D).
% legal_move/5: 60 of 5429 positives and 250 of 4052261 negatives, seed 0, bias level 0
legal_move(_,C,D,E,D) :- true_cell(D,C,_), true_cell(E,D,floor), succ(C,E).
legal_move(_,C,D,C,E) :- true_cell(D,C,_), true_cell(C,E,floor), succ(D,E).
legal_move(_,C,D,C,E) :- true_cell(D,C,_), true_cell(C,E,floor), succ(E,D).
legal_move(_,C,D,E,D) :- true_cell(D,C,_), true_cell(E,D,floor), succ(E,C).
