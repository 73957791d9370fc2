% legal/2: 60 of 1836 positives and 200 of 1836 negatives, seed 0, bias level 0
legal(B,_) :- B = black, true_control(red).
legal(B,_) :- B = red, true_control(black).
% legal_move/5: 60 of 21468 positives and 200 of 2273532 negatives, seed 0, bias level 1
legal_move(_,C,D,E,F) :- slash(E,F,C,D), true_cell(E,F,blank).
legal_move(_,C,_,E,F) :- true_step(23), backslash(F,E,C,_).
legal_move(B,C,D,E,F) :- backslash(F,E,D,C), true_cell(E,E,B).
legal_move(_,_,D,E,F) :- slash(F,E,D,D), true_cell(E,D,red).
