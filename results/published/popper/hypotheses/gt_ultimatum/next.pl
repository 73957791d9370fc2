% next_blackScore/1: 150 of 1132 positives and 1000 of 113200 negatives, seed 0, bias level 0
next_blackScore(V1) :- V1 = 7, true_whiteScore(V1).
next_blackScore(V1) :- true_blackScore(V1), V3 = reject, does(_,V3).
next_blackScore(V1) :- V1 = 9, true_offered(V2,_), V2 = 7.
next_blackScore(V1) :- maxRounds(V2), true_whiteScore(V2), true_offered(_,V1).
next_blackScore(V1) :- index(V1), true_blackScore(V2), true_offered(_,V2).
next_blackScore(V1) :- true_blackScore(V1), true_control(V2), V2 = white.
next_blackScore(V1) :- true_rounds(V2), V2 = 8, succ(V2,V3), sum(V2,V3,V1).
next_blackScore(V1) :- maxRounds(V3), succ(V3,V1), true_blackScore(V2), true_rounds(V2).
next_blackScore(V1) :- succ(V2,V1), true_blackScore(V2), true_whiteScore(V3), V3 = 9.
next_blackScore(V1) :- succ(V2,V1), true_whiteScore(V2), true_blackScore(V2), succ(_,V2).
% next_control/1: 150 of 1132 positives and 977 of 1132 negatives, seed 0, bias level 0
next_control(V1) :- does(V1,V2), V2 = noop.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
% next_offered/2: 150 of 524 positives and 1000 of 11547008 negatives, seed 0, bias level 0
next_offered(V1,V2) :- maxRounds(V4), sum(V1,V2,V4), does_offer(_,V2).
% next_rounds/1: 150 of 1132 positives and 1000 of 113200 negatives, seed 0, bias level 0
next_rounds(V1) :- true_rounds(V1), true_control(V2), V2 = white.
next_rounds(V1) :- succ(V3,V1), true_rounds(V3), true_control(V2), V2 = black.
% next_whiteScore/1: 150 of 1132 positives and 1000 of 113200 negatives, seed 0, bias level 0
next_whiteScore(V1) :- true_whiteScore(V1), true_control(V2), V2 = white.
next_whiteScore(V1) :- true_whiteScore(V1), maxRounds(V3), true_offered(_,V3).
next_whiteScore(V1) :- maxRounds(V1), true_blackScore(V2), true_offered(V2,_).
next_whiteScore(V1) :- V1 = 6, succ(V2,V1), true_whiteScore(V2).
next_whiteScore(V1) :- true_whiteScore(V1), V2 = reject, does(_,V2).
next_whiteScore(V1) :- true_blackScore(V3), V3 = 7, sum(V2,V3,V1), true_whiteScore(V2).
next_whiteScore(V1) :- true_blackScore(V3), V3 = 9, sum(V2,V3,V1), true_whiteScore(V2).
next_whiteScore(V1) :- true_whiteScore(V2), V2 = 9, succ(V3,V2), sum(V2,V3,V1).
next_whiteScore(V1) :- maxRounds(V2), true_whiteScore(V2), sum(V2,V3,V1), V3 = 6.
next_whiteScore(V1) :- true_blackScore(V2), true_rounds(V2), sum(V2,V3,V1), V3 = 6.
