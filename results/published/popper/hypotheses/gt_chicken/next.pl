% next_blackScore/1: 150 of 864 positives and 1187 of 90238 negatives, seed 0, bias level 1
next_blackScore(V1) :- V1 = 19, true_rounds(V2), V2 = 3.
next_blackScore(V1) :- true_whiteScore(V1), succ(V1,V2), V2 = 15.
next_blackScore(V1) :- V1 = 9, true_rounds(V2), true_whiteScore(V2).
next_blackScore(V1) :- V1 = 15, true_blackScore(V2), V2 = 10.
next_blackScore(V1) :- V1 = 9, true_rounds(V2), V2 = 6.
next_blackScore(V1) :- V1 = 8, true_blackScore(V2), V2 = 3.
next_blackScore(V1) :- succ(V1,V3), V3 = 8, true_blackScore(V2), V2 = 3.
next_blackScore(V1) :- V1 = 16, true_blackScore(V2), succ(V3,V2), V3 = 10.
next_blackScore(V1) :- succ(V1,V3), true_whiteScore(V3), true_rounds(V2), V2 = 9.
next_blackScore(V1) :- V1 = 16, true_whiteScore(V2), succ(V3,V2), V3 = 10.
next_blackScore(V1) :- succ(V1,V3), true_whiteScore(V3), true_rounds(V2), V2 = 15.
next_blackScore(V1) :- V1 = 18, true_rounds(V2), succ(V3,V2), V3 = 3.
next_blackScore(V1) :- succ(V3,V1), true_whiteScore(V3), true_rounds(V2), V2 = 16.
next_blackScore(V1) :- V1 = 17, true_rounds(V2), succ(V3,V2), V3 = 3.
next_blackScore(V1) :- succ(V3,V1), V3 = 10, true_blackScore(V2), V2 = 8.
next_blackScore(V1) :- maxRounds(V3), succ(V3,V1), true_rounds(V2), succ(V2,V4), V4 = 6.
next_blackScore(V1) :- true_whiteScore(V1), maxRounds(V4), succ(V4,V3), succ(V3,V2), true_blackScore(V2).
next_blackScore(V1) :- succ(V2,V1), true_whiteScore(V2), V2 = 17, V4 = swerve, does(_,V4).
next_blackScore(V1) :- true_blackScore(V1), V2 = straight, does(V3,V2), type_agent(V3), type_agent(V4), distinct(V3,V4), does(V4,V2).
next_blackScore(V1) :- maxRounds(V2), true_whiteScore(V2), succ(V2,V4), succ(V3,V1), succ(V4,V3).
next_blackScore(V1) :- succ(V1,V3), V3 = 6, true_rounds(V2), succ(V2,V4), V4 = 3.
next_blackScore(V1) :- succ(V3,V1), succ(V4,V3), V4 = 10, true_rounds(V2), V2 = 3.
next_blackScore(V1) :- succ(V1,V3), succ(V3,V4), V4 = 15, true_blackScore(V2), V2 = 9.
next_blackScore(V1) :- maxRounds(V4), succ(V3,V1), succ(V4,V3), true_rounds(V2), V2 = 6.
next_blackScore(V1) :- succ(V1,V3), succ(V3,V4), V4 = 15, true_whiteScore(V2), V2 = 6.
next_blackScore(V1) :- succ(V2,V1), true_rounds(V2), succ(V4,V2), succ(V3,V4), true_blackScore(V3).
next_blackScore(V1) :- maxRounds(V1), true_whiteScore(V2), V2 = 15, V4 = swerve, type_agent(V3), type_action(V4), \+ does(V3,V4).
next_blackScore(V1) :- V1 = 6, succ(V2,V1), true_whiteScore(V2), V4 = swerve, type_agent(V3), type_action(V4), \+ does(V3,V4).
next_blackScore(V1) :- maxRounds(V4), succ(V4,V1), true_blackScore(V2), V2 = 16, true_rounds(V3), V3 = 8.
next_blackScore(V1) :- V1 = 19, true_blackScore(V2), V2 = 16, V3 = swerve, V4 = black, does(V4,V3).
next_blackScore(V1) :- true_whiteScore(V1), true_rounds(V2), V2 = 16, V3 = straight, V4 = black, type_agent(V4), type_action(V3), \+ does(V4,V3).
% next_rounds/1: 150 of 902 positives and 1000 of 90200 negatives, seed 0, bias level 0
next_rounds(V1) :- succ(V2,V1), true_rounds(V2).
% next_whiteScore/1: 150 of 864 positives and 1192 of 90238 negatives, seed 0, bias level 1
next_whiteScore(V1) :- succ(V1,V2), V2 = 14, true_blackScore(V2).
next_whiteScore(V1) :- V1 = 17, true_whiteScore(V2), V2 = 14.
next_whiteScore(V1) :- V1 = 6, true_whiteScore(V2), V2 = 3.
next_whiteScore(V1) :- V1 = 9, true_blackScore(V2), V2 = 3.
next_whiteScore(V1) :- V1 = 3, succ(V2,V1), true_rounds(V2).
next_whiteScore(V1) :- V1 = 14, true_whiteScore(V2), V2 = 9.
next_whiteScore(V1) :- V1 = 18, true_whiteScore(V2), V2 = 14.
next_whiteScore(V1) :- V1 = 8, true_blackScore(V2), V2 = 3.
next_whiteScore(V1) :- succ(V1,V3), V3 = 6, true_blackScore(V2), true_whiteScore(V2).
next_whiteScore(V1) :- succ(V1,V3), V3 = 14, true_whiteScore(V2), V2 = 8.
next_whiteScore(V1) :- succ(V1,V3), V3 = 8, true_blackScore(V2), true_rounds(V2).
next_whiteScore(V1) :- succ(V3,V1), V3 = 14, succ(V2,V3), true_blackScore(V2).
next_whiteScore(V1) :- succ(V3,V1), V3 = 10, true_blackScore(V2), V2 = 9.
next_whiteScore(V1) :- succ(V3,V1), V3 = 10, true_rounds(V2), V2 = 3.
next_whiteScore(V1) :- V1 = 16, true_whiteScore(V2), succ(V2,V3), V3 = 14.
next_whiteScore(V1) :- V1 = 16, true_rounds(V2), succ(V2,V3), V3 = 8.
next_whiteScore(V1) :- succ(V3,V1), true_blackScore(V3), true_rounds(V2), V2 = 9.
next_whiteScore(V1) :- succ(V3,V1), succ(V4,V3), V4 = 10, true_blackScore(V2), V2 = 9.
next_whiteScore(V1) :- V1 = 10, true_blackScore(V2), V2 = 3, V4 = straight, does(_,V4).
next_whiteScore(V1) :- maxRounds(V4), succ(V3,V1), succ(V4,V3), true_whiteScore(V2), V2 = 17.
next_whiteScore(V1) :- V1 = 19, true_whiteScore(V2), V2 = 16, V4 = swerve, does(_,V4).
next_whiteScore(V1) :- succ(V3,V1), true_blackScore(V3), true_rounds(V2), succ(V2,V4), V4 = 14.
next_whiteScore(V1) :- maxRounds(V2), true_whiteScore(V2), succ(V2,V4), succ(V3,V1), succ(V4,V3).
next_whiteScore(V1) :- succ(V3,V1), V3 = 14, succ(V4,V3), succ(V2,V4), true_whiteScore(V2).
next_whiteScore(V1) :- true_whiteScore(V1), V3 = straight, does(V2,V3), type_agent(V2), type_agent(V4), distinct(V2,V4), does(V4,V3).
next_whiteScore(V1) :- maxRounds(V4), succ(V4,V1), true_rounds(V3), V3 = 8, true_whiteScore(V2), V2 = 16.
next_whiteScore(V1) :- maxRounds(V1), true_blackScore(V2), V2 = 17, V3 = straight, V4 = white, does(V4,V3).
