% next_blackScore/1: 60 of 864 positives and 200 of 90238 negatives, seed 0, bias level 0
next_blackScore(B) :- does(black,straight), true_blackScore(B).
next_blackScore(B) :- does(white,swerve), true_whiteScore(B).
% next_rounds/1: 60 of 902 positives and 200 of 90200 negatives, seed 0, bias level 0
next_rounds(B) :- true_rounds(C), succ(C,B).
% next_whiteScore/1: 60 of 864 positives and 200 of 90238 negatives, seed 0, bias level 0
next_whiteScore(B) :- does(black,straight), true_whiteScore(B).
