% next_blackScore/1: 60 of 964 positives and 250 of 102359 negatives, seed 0, bias level 1
next_blackScore(B) :- does(_,defect), true_whiteScore(B), type_int(B), \+ true_blackScore(B).
next_blackScore(B) :- does(white,defect), true_blackScore(C), succ(C,B), \+ does(black,cooperate).
% next_maxRounds/1: 60 of 1023 positives and 200 of 102300 negatives, seed 0, bias level 0
next_maxRounds(B) :- B = 20.
% next_rounds/1: 60 of 1023 positives and 200 of 102300 negatives, seed 0, bias level 0
next_rounds(B) :- true_rounds(C), succ(C,B).
% next_whiteScore/1: 60 of 964 positives and 250 of 102359 negatives, seed 0, bias level 2
next_whiteScore(B) :- true_whiteScore(B), \+ does(black,cooperate), \+ does(white,defect).
next_whiteScore(B) :- does(white,defect), true_blackScore(C), type_int(B), type_int(C), \+ succ(B,C), true_whiteScore(D), succ(D,B), \+ does(black,cooperate).
next_whiteScore(B) :- true_rounds(19), true_whiteScore(C), succ(C,D), type_int(C), \+ true_blackScore(C), succ(E,B), succ(D,E).
