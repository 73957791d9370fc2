% next_blackScore/1: 8 of 964 positives and 100 of 102359 negatives, seed 0, bias level 0
next_blackScore(28) :- true_whiteScore(28).
next_blackScore(18) :- true_whiteScore(10).
next_blackScore(53) :- true_whiteScore(40).
next_blackScore(V0) :- true_blackScore(V1), succ(V1,V0).
% next_maxRounds/1: 8 of 1023 positives and 100 of 102300 negatives, seed 0, bias level 0
next_maxRounds(20).
% next_rounds/1: 8 of 1023 positives and 125 of 102300 negatives, seed 0, bias level 1
next_rounds(V0) :- true_rounds(V1), succ(V1,V0).
% next_whiteScore/1: 8 of 964 positives and 100 of 102359 negatives, seed 0, bias level 0
next_whiteScore(V0) :- true_whiteScore(V0).
next_whiteScore(13) :- true_whiteScore(10).
next_whiteScore(43) :- true_whiteScore(40).
next_whiteScore(22) :- true_whiteScore(21).
