% legal/2: 60 of 1773 positives and 200 of 1773 negatives, seed 0, bias level 0
legal(B,_) :- B = red, true_control(black).
legal(B,_) :- B = black, true_control(red).
% legal_move/5: 60 of 10120 positives and 200 of 897656 negatives, seed 0, bias level 1
legal_move(B,C,D,C,_) :- true_cell(D,D,B), true_step(29).
legal_move(B,_,D,E,D) :- true_cell(E,E,blank), true_score(B,62).
legal_move(B,C,D,C,E) :- true_cell(D,E,black), true_score(B,62).
legal_move(_,C,_,C,_) :- true_cell(C,C,blank), true_step(17).
legal_move(_,C,D,C,_) :- true_cell(C,D,black), true_step(24).
