% next_blackScore/1: 150 of 1132 positives and 1185 of 113200 negatives, seed 0, bias level 1
next_blackScore(V1) :- true_blackScore(V1), V3 = reject, does(_,V3).
next_blackScore(V1) :- V1 = 9, true_blackScore(V2), V2 = 6.
next_blackScore(V1) :- true_blackScore(V1), true_control(V2), V2 = white.
next_blackScore(V1) :- true_blackScore(V2), sum(V2,V4,V1), V4 = 7, true_offered(_,V4).
next_blackScore(V1) :- true_blackScore(V2), true_whiteScore(V2), sum(V2,V4,V1), true_offered(_,V4).
next_blackScore(V1) :- true_blackScore(V2), sum(V4,V2,V1), V4 = 8, true_offered(_,V4).
next_blackScore(V1) :- true_blackScore(V2), sum(V2,V4,V1), true_offered(V3,V4), V3 = 6.
next_blackScore(V1) :- true_blackScore(V2), sum(V2,V4,V1), V4 = 2, true_offered(_,V4).
next_blackScore(V1) :- true_blackScore(V2), sum(V2,V3,V1), true_whiteScore(V3), true_offered(_,V3).
next_blackScore(V1) :- true_blackScore(V2), sum(V2,V4,V1), true_offered(V3,V4), V3 = 0.
next_blackScore(V1) :- true_blackScore(V2), sum(V2,V4,V1), true_offered(V3,V4), V3 = 1.
% next_control/1: 150 of 1132 positives and 977 of 1132 negatives, seed 0, bias level 0
next_control(V1) :- does(V1,V2), V2 = noop.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
% next_offered/2: 150 of 524 positives and 1000 of 11547008 negatives, seed 0, bias level 0
next_offered(V1,V2) :- maxRounds(V4), sum(V1,V2,V4), does_offer(_,V2).
% next_rounds/1: 150 of 1132 positives and 1000 of 113200 negatives, seed 0, bias level 0
next_rounds(V1) :- true_rounds(V1), true_control(V2), V2 = white.
next_rounds(V1) :- succ(V3,V1), true_rounds(V3), true_control(V2), V2 = black.
% next_whiteScore/1: 150 of 1132 positives and 1250 of 113200 negatives, seed 0, bias level 1
next_whiteScore(V1) :- true_whiteScore(V1), maxRounds(V2), true_offered(_,V2).
next_whiteScore(V1) :- succ(V2,V1), true_offered(V3,V2), V3 = 1.
next_whiteScore(V1) :- true_whiteScore(V1), true_control(V2), V2 = white.
next_whiteScore(V1) :- true_whiteScore(V1), V3 = reject, does(_,V3).
next_whiteScore(V1) :- V1 = 18, true_offered(V3,_), sum(V2,V3,V1), true_whiteScore(V2).
next_whiteScore(V1) :- true_blackScore(V2), sum(V2,V3,V1), sum(V4,V2,V3), V4 = 7.
next_whiteScore(V1) :- V1 = 9, true_blackScore(V2), succ(V3,V2), true_offered(V3,_).
next_whiteScore(V1) :- true_blackScore(V2), sum(V2,V3,V1), true_offered(V4,V3), V4 = 8.
next_whiteScore(V1) :- true_offered(V3,_), sum(V2,V3,V1), true_whiteScore(V2), true_rounds(V2).
next_whiteScore(V1) :- true_offered(V3,V4), V4 = 5, sum(V2,V3,V1), true_whiteScore(V2).
next_whiteScore(V1) :- true_blackScore(V2), sum(V2,V3,V1), V3 = 3, true_offered(V3,_).
next_whiteScore(V1) :- true_offered(V3,_), true_rounds(V3), sum(V2,V3,V1), true_whiteScore(V2).
