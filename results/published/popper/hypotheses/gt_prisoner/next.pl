% next_blackScore/1: 150 of 964 positives and 1215 of 102359 negatives, seed 0, bias level 1
next_blackScore(V1) :- V1 = 19, true_rounds(V2), V2 = 7.
next_blackScore(V1) :- true_rounds(V1), succ(V2,V1), V2 = 3.
next_blackScore(V1) :- V1 = 16, true_rounds(V2), V2 = 7.
next_blackScore(V1) :- V1 = 17, true_whiteScore(V2), V2 = 16.
next_blackScore(V1) :- succ(V2,V1), true_blackScore(V2), V2 = 7.
next_blackScore(V1) :- V1 = 10, true_rounds(V2), V2 = 3.
next_blackScore(V1) :- V1 = 7, succ(V2,V1), true_blackScore(V2).
next_blackScore(V1) :- V1 = 15, true_whiteScore(V2), V2 = 7.
next_blackScore(V1) :- V1 = 33, true_rounds(V2), V2 = 15.
next_blackScore(V1) :- V1 = 16, true_whiteScore(V2), succ(V3,V2), V3 = 7.
next_blackScore(V1) :- succ(V3,V1), V3 = 33, true_rounds(V2), V2 = 19.
next_blackScore(V1) :- succ(V1,V3), V3 = 7, succ(V2,V1), true_whiteScore(V2).
next_blackScore(V1) :- succ(V2,V1), true_blackScore(V2), succ(V3,V2), V3 = 33.
next_blackScore(V1) :- succ(V1,V3), V3 = 15, true_rounds(V2), V2 = 7.
next_blackScore(V1) :- succ(V2,V1), true_blackScore(V2), succ(V3,V2), V3 = 3.
next_blackScore(V1) :- succ(V3,V1), true_maxRounds(V3), true_whiteScore(V2), V2 = 10.
next_blackScore(V1) :- succ(V2,V1), true_blackScore(V2), succ(V3,V2), V3 = 10.
next_blackScore(V1) :- V1 = 16, true_rounds(V2), succ(V3,V2), V3 = 7.
next_blackScore(V1) :- V1 = 17, true_whiteScore(V2), succ(V2,V3), V3 = 15.
next_blackScore(V1) :- succ(V2,V1), true_blackScore(V2), succ(V3,V2), V3 = 7.
next_blackScore(V1) :- V1 = 17, true_rounds(V2), succ(V2,V3), V3 = 10.
next_blackScore(V1) :- succ(V4,V1), succ(V3,V4), true_maxRounds(V3), true_blackScore(V2), V2 = 17.
next_blackScore(V1) :- succ(V3,V1), true_blackScore(V3), true_rounds(V2), succ(V2,V4), V4 = 15.
next_blackScore(V1) :- succ(V3,V1), succ(V4,V3), V4 = 3, succ(V2,V4), true_rounds(V2).
next_blackScore(V1) :- succ(V2,V1), true_blackScore(V2), succ(V4,V2), succ(V3,V4), true_maxRounds(V3).
next_blackScore(V1) :- succ(V1,V3), succ(V2,V1), true_blackScore(V2), succ(V3,V4), V4 = 33.
next_blackScore(V1) :- succ(V3,V1), V3 = 10, true_blackScore(V2), succ(V2,V4), V4 = 7.
next_blackScore(V1) :- true_whiteScore(V1), true_blackScore(V2), V2 = 33, true_rounds(V3), V3 = 15.
next_blackScore(V1) :- true_blackScore(V1), V2 = defect, V3 = white, does(V3,V2), type_agent(V4), type_action(V2), \+ does(V4,V2).
next_blackScore(V1) :- succ(V3,V1), true_whiteScore(V3), true_rounds(V2), succ(V2,V4), V4 = 7.
next_blackScore(V1) :- succ(V3,V1), succ(V4,V3), succ(V2,V4), V2 = 33, true_blackScore(V2).
next_blackScore(V1) :- V1 = 10, true_blackScore(V2), V2 = 7, V3 = defect, type_agent(V4), type_action(V3), \+ does(V4,V3).
next_blackScore(V1) :- succ(V3,V1), succ(V4,V3), V4 = 33, succ(V2,V4), true_blackScore(V2).
next_blackScore(V1) :- succ(V1,V3), succ(V3,V4), V4 = 15, true_rounds(V2), V2 = 3.
next_blackScore(V1) :- succ(V1,V3), V3 = 15, true_whiteScore(V2), succ(V2,V4), V4 = 10.
next_blackScore(V1) :- succ(V3,V1), succ(V4,V3), succ(V2,V4), true_rounds(V2), true_blackScore(V2).
next_blackScore(V1) :- succ(V2,V1), true_blackScore(V2), succ(V3,V2), succ(V4,V3), V4 = 10.
next_blackScore(V1) :- succ(V1,V3), succ(V3,V4), V4 = 33, true_whiteScore(V2), V2 = 16.
next_blackScore(V1) :- succ(V2,V1), true_rounds(V2), succ(V4,V2), succ(V3,V4), true_blackScore(V3).
next_blackScore(V1) :- succ(V1,V4), succ(V4,V3), true_whiteScore(V3), true_blackScore(V2), V2 = 18.
next_blackScore(V1) :- succ(V2,V1), true_whiteScore(V2), true_blackScore(V2), true_rounds(V3), V3 = 17.
next_blackScore(V1) :- succ(V2,V1), true_whiteScore(V2), V2 = 10, V4 = cooperate, V3 = black, type_agent(V3), type_action(V4), \+ does(V3,V4).
next_blackScore(V1) :- true_whiteScore(V1), true_blackScore(V3), V3 = 16, true_rounds(V2), succ(V2,V4), V4 = 10.
next_blackScore(V1) :- V1 = 18, true_blackScore(V2), V2 = 15, V3 = defect, V4 = white, type_agent(V4), type_action(V3), \+ does(V4,V3).
next_blackScore(V1) :- V1 = 18, true_rounds(V2), V2 = 7, V3 = cooperate, V4 = white, does(V4,V3).
next_blackScore(V1) :- V1 = 20, true_blackScore(V2), V2 = 15, V4 = defect, V3 = black, does(V3,V4).
next_blackScore(V1) :- succ(V2,V1), V2 = 33, true_blackScore(V2), V4 = defect, V3 = black, does(V3,V4).
% next_maxRounds/1: 150 of 1023 positives and 1000 of 102300 negatives, seed 0, bias level 0
next_maxRounds(V1) :- V1 = 20.
% next_rounds/1: 150 of 1023 positives and 1000 of 102300 negatives, seed 0, bias level 0
next_rounds(V1) :- succ(V2,V1), true_rounds(V2).
% next_whiteScore/1: 150 of 964 positives and 1192 of 102359 negatives, seed 0, bias level 1
next_whiteScore(V1) :- V1 = 4, true_blackScore(V2), V2 = 16.
next_whiteScore(V1) :- V1 = 15, true_rounds(V2), V2 = 4.
next_whiteScore(V1) :- V1 = 17, true_rounds(V2), V2 = 4.
next_whiteScore(V1) :- V1 = 16, true_rounds(V2), V2 = 3.
next_whiteScore(V1) :- V1 = 15, true_whiteScore(V2), V2 = 10.
next_whiteScore(V1) :- succ(V1,V3), V3 = 10, true_blackScore(V2), V2 = 4.
next_whiteScore(V1) :- succ(V2,V1), true_whiteScore(V2), true_rounds(V3), V3 = 16.
next_whiteScore(V1) :- true_blackScore(V1), true_rounds(V2), succ(V2,V3), V3 = 15.
next_whiteScore(V1) :- V1 = 20, true_rounds(V2), succ(V3,V2), V3 = 4.
next_whiteScore(V1) :- succ(V2,V1), true_whiteScore(V2), true_rounds(V3), V3 = 4.
next_whiteScore(V1) :- succ(V1,V3), succ(V3,V2), V2 = 15, true_blackScore(V2).
next_whiteScore(V1) :- succ(V2,V1), true_whiteScore(V2), succ(V3,V2), V3 = 4.
next_whiteScore(V1) :- succ(V3,V1), V3 = 4, true_blackScore(V2), true_rounds(V2).
next_whiteScore(V1) :- succ(V1,V3), V3 = 15, succ(V2,V1), true_whiteScore(V2).
next_whiteScore(V1) :- V1 = 19, true_whiteScore(V2), succ(V2,V3), V3 = 15.
next_whiteScore(V1) :- V1 = 17, true_whiteScore(V2), succ(V2,V3), V3 = 15.
next_whiteScore(V1) :- succ(V3,V1), true_whiteScore(V3), true_blackScore(V3), true_rounds(V2), V2 = 3.
next_whiteScore(V1) :- V1 = 2, V2 = defect, does(V3,V2), type_agent(V3), type_agent(V4), distinct(V3,V4), does(V4,V2).
next_whiteScore(V1) :- true_maxRounds(V1), true_rounds(V2), succ(V3,V2), succ(V4,V3), V4 = 10.
next_whiteScore(V1) :- succ(V1,V3), succ(V3,V4), V4 = 15, true_rounds(V2), V2 = 2.
next_whiteScore(V1) :- succ(V3,V1), succ(V4,V3), succ(V2,V4), true_rounds(V2), V2 = 4.
next_whiteScore(V1) :- succ(V1,V4), succ(V4,V3), true_blackScore(V3), true_rounds(V2), V2 = 10.
next_whiteScore(V1) :- V1 = 18, true_whiteScore(V2), succ(V2,V3), succ(V3,V4), V4 = 15.
next_whiteScore(V1) :- succ(V3,V1), true_whiteScore(V3), true_rounds(V2), succ(V2,V4), V4 = 15.
next_whiteScore(V1) :- true_whiteScore(V1), V2 = cooperate, V3 = white, does(V3,V2), type_agent(V4), type_action(V2), \+ does(V4,V2).
next_whiteScore(V1) :- V1 = 10, true_rounds(V2), succ(V2,V4), succ(V4,V3), true_whiteScore(V3).
next_whiteScore(V1) :- succ(V1,V3), V3 = 15, true_whiteScore(V2), succ(V2,V4), V4 = 10.
next_whiteScore(V1) :- succ(V3,V1), true_whiteScore(V3), true_blackScore(V3), true_rounds(V2), V2 = 17.
next_whiteScore(V1) :- V1 = 19, true_whiteScore(V2), V2 = 18, V4 = defect, does(_,V4).
next_whiteScore(V1) :- succ(V3,V1), V3 = 10, true_whiteScore(V3), true_rounds(V2), V2 = 2.
next_whiteScore(V1) :- V1 = 18, true_blackScore(V2), succ(V3,V2), succ(V4,V3), V4 = 10.
next_whiteScore(V1) :- succ(V1,V4), succ(V3,V1), V3 = 10, succ(V4,V2), true_blackScore(V2).
next_whiteScore(V1) :- true_blackScore(V1), succ(V2,V1), V2 = 4, V3 = defect, V4 = white, does(V4,V3).
next_whiteScore(V1) :- true_rounds(V1), succ(V1,V2), V2 = 2, V4 = defect, V3 = black, does(V3,V4).
next_whiteScore(V1) :- V1 = 18, true_blackScore(V2), V2 = 17, V4 = defect, V3 = black, does(V3,V4).
next_whiteScore(V1) :- V1 = 4, true_whiteScore(V2), V2 = 3, V4 = defect, V3 = black, does(V3,V4).
next_whiteScore(V1) :- V1 = 3, succ(V2,V1), true_rounds(V2), V3 = cooperate, V4 = black, does(V4,V3).
