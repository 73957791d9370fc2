% next_blackScore/1: 8 of 1132 positives and 100 of 113200 negatives, seed 0, bias level 0
next_blackScore(V0) :- true_blackScore(V0).
% next_control/1: 12 of 1132 positives and 100 of 1132 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_offered/2: 8 of 524 positives and 100 of 11547008 negatives, seed 0, bias level 0
next_offered(10,V0) :- true_blackScore(V0).
next_offered(V0,V1) :- true_blackScore(V0), true_whiteScore(V1).
next_offered(7,V0) :- does_offer(V1,V0).
next_offered(0,V0) :- does_offer(V1,V0).
% next_rounds/1: 8 of 1132 positives and 125 of 113200 negatives, seed 0, bias level 1
next_rounds(V0) :- succ(V1,V0), true_rounds(V1).
next_rounds(V0) :- true_rounds(V0), not true_control(black).
% next_whiteScore/1: 8 of 1132 positives and 100 of 113200 negatives, seed 0, bias level 0
next_whiteScore(V0) :- true_whiteScore(V0).
next_whiteScore(34) :- true_blackScore(11).
