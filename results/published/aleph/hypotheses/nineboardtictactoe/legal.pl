% legal/2: 60 of 1898 positives and 200 of 1898 negatives, seed 0, bias level 0
legal(B,_) :- B = xplayer, true_control(oplayer).
legal(B,_) :- B = oplayer, true_control(xplayer).
% legal_play/6: 60 of 13920 positives and 200 of 601032 negatives, seed 0, bias level 1
legal_play(B,C,D,_,C,F) :- F = o, true_control(B), true_currentboard(C,D).
legal_play(B,C,D,E,C,F) :- true_control(B), true_currentboard(C,D), true_mark(D,E,D,D,F).
legal_play(_,C,C,D,E,_) :- true_currentboard(C,C), true_mark(E,C,D,C,_), type_pos(E), type_pos(C), \+ true_currentboard(E,C).
legal_play(_,C,D,C,E,F) :- true_currentboard(C,D), true_mark(E,E,D,D,F).
legal_play(_,C,D,C,E,F) :- true_currentboard(C,D), true_mark(D,E,C,E,F).
legal_play(_,C,D,D,E,_) :- E = 1, true_currentboard(C,D).
legal_play(_,C,D,E,E,_) :- true_currentboard(C,D), true_mark(D,E,E,C,_), type_pos(E), type_pos(C), \+ true_currentboard(E,C).
