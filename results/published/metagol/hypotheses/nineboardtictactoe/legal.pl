% legal/2: 100 of 1898 positives and 300 of 1898 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_play/6: 100 of 13920 positives and 300 of 601032 negatives, seed 0, bias level 2
legal_play(_,C,D,E,_,G) :- true_currentboard(D,C), true_mark(E,D,C,2,G).
legal_play(_,C,D,E,F,G) :- true_currentboard(C,D), true_mark(1,F,E,C,G).
