% next_blackPayoff/1: 9 of 9 positives and 264 of 264 negatives, seed 0, bias level 1
next_blackPayoff(B) :- does(_,finish), true_blackPayoff(B).
next_blackPayoff(15) :- does(_,continue), true_blackPayoff(0).
next_blackPayoff(35) :- does(_,continue), true_blackPayoff(20).
next_blackPayoff(25) :- does(_,continue), true_blackPayoff(10).
next_blackPayoff(45) :- true_blackPayoff(30).
next_blackPayoff(40) :- true_blackPayoff(45).
% next_control/1: 13 of 13 positives and 13 of 13 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_gameOver/0: 4 of 4 positives and 9 of 9 negatives, seed 0, bias level 0
next_gameOver :- does(_,finish).
% next_whitePayoff/1: 9 of 9 positives and 264 of 264 negatives, seed 0, bias level 0
next_whitePayoff(B) :- does(_,finish), true_whitePayoff(B).
next_whitePayoff(B) :- does(_,continue), true_blackPayoff(B).
