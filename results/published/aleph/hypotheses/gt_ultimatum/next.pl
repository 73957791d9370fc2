% next_blackScore/1: 60 of 1132 positives and 250 of 113200 negatives, seed 0, bias level 2
next_blackScore(B) :- true_blackScore(B), \+ does(black,accept).
next_blackScore(B) :- B = 24, does(_,accept), true_blackScore(D), type_int(D), \+ true_whiteScore(D), true_offered(E,_), type_int(E), \+ true_rounds(E).
% next_control/1: 60 of 1132 positives and 200 of 1132 negatives, seed 0, bias level 0
next_control(B) :- does(B,noop).
next_control(B) :- B = black, true_control(white).
% next_offered/2: 60 of 524 positives and 250 of 11547008 negatives, seed 0, bias level 1
next_offered(B,C) :- B = 7, does_offer(_,3), index(C).
next_offered(B,C) :- maxRounds(C), B = 0, does_offer(_,C).
next_offered(B,C) :- B = 3, does_offer(_,7), index(C).
next_offered(B,C) :- maxRounds(B), does_offer(_,C), C = 0.
next_offered(B,C) :- B = 4, does_offer(_,C), C = 6.
next_offered(B,C) :- B = 9, does_offer(_,C).
next_offered(B,C) :- B = 8, does_offer(_,2), index(C).
next_offered(B,C) :- B = 6, does_offer(_,C), C = 4.
next_offered(B,C) :- C = 9, B = 1, does_offer(_,C).
next_offered(B,C) :- B = 2, does_offer(_,8), index(C).
next_offered(B,B) :- does_offer(_,5).
% next_rounds/1: 60 of 1132 positives and 219 of 113200 negatives, seed 0, bias level 1
next_rounds(B) :- true_rounds(C), succ(C,B), \+ true_control(white).
next_rounds(B) :- true_rounds(B), \+ does(white,noop).
% next_whiteScore/1: 60 of 1132 positives and 200 of 113200 negatives, seed 0, bias level 1
next_whiteScore(B) :- true_whiteScore(B), \+ does(black,accept).
next_whiteScore(B) :- true_offered(_,10), true_whiteScore(B).
