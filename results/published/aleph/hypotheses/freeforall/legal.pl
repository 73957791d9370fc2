% legal/2: 60 of 1820 positives and 200 of 1820 negatives, seed 0, bias level 0
legal(B,_) :- rotation(B,D), true_control(D).
% legal_move/5: 60 of 21643 positives and 200 of 8717997 negatives, seed 0, bias level 1
legal_move(B,C,D,_,_) :- spawns(C,D,B), true_capture(red,2).
legal_move(_,_,D,_,F) :- D = 2, true_cell(F,F,red).
legal_move(_,C,D,_,_) :- true_cell(C,D,red), true_step(7).
legal_move(_,C,D,_,F) :- F = 2, true_cell(C,D,red).
legal_move(B,C,D,E,_) :- true_cell(C,D,B), true_cell(D,E,red).
legal_move(_,_,_,E,F) :- true_step(17), add(_,E,F).
legal_move(B,C,D,_,F) :- spawns(C,D,B), add(G,G,F).
legal_move(B,C,D,E,E) :- true_cell(C,D,B), true_cell(6,3,blue).
legal_move(B,C,D,E,C) :- spawns(_,C,_), true_cell(C,D,B), distinct(E,D).
legal_move(_,C,C,_,E) :- true_capture(F,1), true_cell(E,E,F).
legal_move(_,C,C,_,E) :- true_cell(F,C,blue), F = 4, type_int(E), \+ true_capture(blue,E).
legal_move(B,C,D,D,E) :- true_cell(E,_,B), true_cell(C,D,B), add(_,D,C).
legal_move(B,C,D,E,E) :- true_cell(C,D,B), add(C,D,_).
legal_move(B,C,D,E,C) :- true_capture(red,1), true_cell(E,D,B).
legal_move(B,C,D,D,E) :- true_cell(C,D,B), add(_,D,E), true_cell(2,6,red).
legal_move(B,C,D,E,E) :- true_cell(C,D,B), true_cell(2,2,red), true_cell(5,3,blue).
legal_move(B,C,D,_,C) :- true_cell(C,C,blue), true_cell(C,D,B), distinct(D,C).
