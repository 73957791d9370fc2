% next_blackScore/1: 8 of 864 positives and 100 of 90238 negatives, seed 0, bias level 0
next_blackScore(26) :- true_rounds(6).
next_blackScore(40) :- true_blackScore(36).
next_blackScore(V0) :- true_blackScore(V0), not true_whiteScore(V0).
% next_rounds/1: 8 of 902 positives and 100 of 90200 negatives, seed 0, bias level 0
next_rounds(V0) :- succ(V1,V0), true_rounds(V1).
% next_whiteScore/1: 8 of 864 positives and 100 of 90238 negatives, seed 0, bias level 0
next_whiteScore(37) :- true_blackScore(35).
next_whiteScore(30) :- true_whiteScore(26).
next_whiteScore(5) :- true_whiteScore(5).
next_whiteScore(40) :- true_blackScore(36).
