% legal/2: 90 of 2166 positives and 200 of 2026 negatives, seed 0, bias level 0
legal(B,_) :- B = green, true_control(red).
legal(B,_) :- B = red, true_control(green).
legal(_,_) :- true_cell(1,1,2,green), true_cell(2,5,5,red).
legal(_,_) :- true_cell(3,1,2,green), true_cell(3,5,4,red).
legal(_,_) :- true_cell(1,5,3,red), true_cell(2,5,1,red).
legal(_,_) :- true_cell(3,5,5,red), true_cell(5,1,3,green).
legal(_,_) :- true_cell(4,1,3,green), true_cell(5,1,5,green).
legal(_,_) :- true_cell(4,1,5,green), true_cell(5,1,3,green).
legal(_,_) :- true_step(39).
legal(_,_) :- true_cell(1,1,2,green), true_step(34).
legal(_,_) :- true_cell(4,1,3,green), true_step(35).
legal(_,_) :- true_capture(red,3), true_cell(1,1,2,green), true_control(green).
legal(B,_) :- true_capture(B,1), true_capture(green,3), true_cell(1,1,5,green).
legal(_,_) :- true_cell(2,5,3,red), true_cell(3,1,5,green).
% legal_move/5: 60 of 14999 positives and 200 of 5417833 negatives, seed 0, bias level 1
legal_move(B,C,D,E,F) :- true_cell(D,E,C,B), true_cell(D,_,F,_).
legal_move(B,C,D,E,F) :- E = 5, true_cell(C,D,F,B).
legal_move(B,C,D,_,F) :- true_cell(C,D,F,B), D = 5.
legal_move(B,C,D,_,_) :- true_cell(C,D,_,B), true_cell(D,D,C,green).
legal_move(_,C,D,_,F) :- true_cell(D,C,F,green), true_cell(F,_,D,red).
legal_move(B,C,D,_,F) :- true_cell(C,D,D,B), true_cell(_,F,D,_).
legal_move(_,C,D,E,F) :- true_cell(C,D,E,green), captureadd(F,D).
legal_move(B,C,D,E,_) :- true_cell(C,D,C,B), true_cell(C,E,D,_).
legal_move(B,C,D,E,C) :- true_cell(C,D,E,B), true_cell(F,D,F,B).
legal_move(B,C,D,E,E) :- true_cell(C,D,C,B).
legal_move(B,C,D,E,E) :- true_cell(C,D,_,B), true_control(B), captureadd(E,D).
legal_move(B,C,D,C,E) :- true_cell(C,D,F,B), B = red, eatable(E,F).
legal_move(B,C,_,E,E) :- B = red, true_cell(C,_,C,green).
legal_move(_,C,C,D,E) :- true_step(22), greater(D,E).
legal_move(B,C,D,E,E) :- true_cell(C,D,_,B), true_cell(G,D,G,B).
legal_move(B,C,C,D,E) :- E = 3, true_cell(D,_,C,_), true_control(B).
legal_move(B,C,D,D,E) :- true_cell(C,D,_,B), captureadd(D,E).
legal_move(B,C,D,C,E) :- true_cell(D,E,C,B).
