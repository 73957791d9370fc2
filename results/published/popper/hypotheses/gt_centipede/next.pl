% next_blackPayoff/1: 9 of 9 positives and 264 of 264 negatives, seed 0, bias level 1
next_blackPayoff(V1) :- true_blackPayoff(V1), V3 = finish, does(_,V3).
next_blackPayoff(V1) :- V1 = 45, true_whitePayoff(V2), V2 = 35.
next_blackPayoff(V1) :- V1 = 40, true_whitePayoff(V2), V2 = 30.
next_blackPayoff(V1) :- V1 = 35, true_blackPayoff(V2), V2 = 20, V4 = continue, does(_,V4).
next_blackPayoff(V1) :- V1 = 25, true_blackPayoff(V2), V2 = 10, V4 = continue, does(_,V4).
next_blackPayoff(V1) :- V1 = 15, true_blackPayoff(V2), V2 = 0, V4 = continue, does(_,V4).
% next_control/1: 13 of 13 positives and 13 of 13 negatives, seed 0, bias level 0
next_control(V1) :- V1 = white, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
% next_gameOver/0: 4 of 4 positives and 9 of 9 negatives, seed 0, bias level 0
next_gameOver :- V1 = finish, does(_,V1).
% next_whitePayoff/1: 9 of 9 positives and 264 of 264 negatives, seed 0, bias level 0
next_whitePayoff(V1) :- true_blackPayoff(V1), V2 = continue, does(_,V2).
next_whitePayoff(V1) :- true_whitePayoff(V1), V2 = finish, does(_,V2).
