% next_blackPayoff/1: 8 of 9 positives and 102 of 264 negatives, seed 0, bias level 1
next_blackPayoff(V0) :- does(white,finish), true_blackPayoff(V0).
% next_control/1: 8 of 13 positives and 13 of 13 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_gameOver/0: 4 of 4 positives and 9 of 9 negatives, seed 0, bias level 0
next_gameOver :- does(white,finish).
% next_whitePayoff/1: 9 of 9 positives and 103 of 264 negatives, seed 0, bias level 1
next_whitePayoff(V0) :- does(V1,continue), true_blackPayoff(V0).
next_whitePayoff(V0) :- does(white,finish), true_whitePayoff(V0).
