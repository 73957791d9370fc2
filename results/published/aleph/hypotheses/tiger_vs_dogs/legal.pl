% legal/2: 60 of 1309 positives and 200 of 1309 negatives, seed 0, bias level 0
legal(B,_) :- B = d, true_control(t).
legal(B,_) :- B = t, true_control(d).
% legal_move/5: 60 of 88592 positives and 200 of 1547658 negatives, seed 0, bias level 1
legal_move(B,C,D,E,F) :- true_cell(C,D,B), true_cell(E,F,b), true_control(B).
