% next_blackPayoff/1: 9 of 9 positives and 200 of 264 negatives, seed 0, bias level 1
next_blackPayoff(B) :- does(_,finish), true_blackPayoff(B).
next_blackPayoff(B) :- does(_,continue), true_whitePayoff(D), succ(D,E), succ(E,B).
% next_control/1: 13 of 13 positives and 13 of 13 negatives, seed 0, bias level 0
next_control(B) :- B = black, true_control(white).
next_control(B) :- B = white, true_control(black).
% next_gameOver/0: 4 of 4 positives and 9 of 9 negatives, seed 0, bias level 0
next_gameOver :- does(_,finish).
% next_whitePayoff/1: 9 of 9 positives and 200 of 264 negatives, seed 0, bias level 0
next_whitePayoff(B) :- does(_,finish), true_whitePayoff(B).
next_whitePayoff(B) :- does(_,continue), true_blackPayoff(B).
