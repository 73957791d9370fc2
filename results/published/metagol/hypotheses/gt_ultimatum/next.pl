% next_blackScore/1: 100 of 1132 positives and 300 of 113200 negatives, seed 0, bias level 0
next_blackScore(B) :- true_blackScore(B).
next_blackScore(16) :- true_blackScore(11).
next_blackScore(27) :- true_blackScore(20).
next_blackScore(18) :- true_blackScore(11).
next_blackScore(39) :- true_blackScore(29).
next_blackScore(24) :- true_blackScore(14).
next_blackScore(31) :- true_blackScore(30).
next_blackScore(21) :- true_blackScore(16).
next_blackScore(17) :- true_blackScore(12).
next_blackScore(36) :- true_blackScore(26).
next_blackScore(44) :- true_blackScore(41).
next_blackScore(11) :- true_blackScore(3).
next_blackScore(41) :- true_blackScore(37).
next_blackScore(12) :- true_rounds(4).
next_blackScore(54) :- true_blackScore(44).
next_blackScore(56) :- true_blackScore(49).
next_blackScore(28) :- true_blackScore(20).
next_blackScore(52) :- true_blackScore(42).
next_blackScore(10) :- true_blackScore(5).
next_blackScore(B) :- true_whiteScore(B), index(B).
next_blackScore(25) :- true_blackScore(20).
next_blackScore(41) :- true_blackScore(33).
next_blackScore(22) :- true_blackScore(21).
next_blackScore(30) :- true_blackScore(27).
next_blackScore(43) :- true_rounds(9).
next_blackScore(42) :- true_blackScore(34).
% next_control/1: 100 of 1132 positives and 300 of 1132 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_offered/2: 100 of 524 positives and 375 of 11547008 negatives, seed 0, bias level 1
next_offered(B,C) :- does_offer(_,C), sum(B,C,10).
% next_rounds/1: 100 of 1132 positives and 450 of 113200 negatives, seed 0, bias level 2
next_rounds(B) :- true_rounds(C), true_control(black), succ(C,B).
next_rounds(B) :- true_rounds(B), true_control(white).
% next_whiteScore/1: 100 of 1132 positives and 300 of 113200 negatives, seed 0, bias level 0
next_whiteScore(B) :- true_whiteScore(B).
next_whiteScore(34) :- true_rounds(7).
next_whiteScore(23) :- true_blackScore(20).
next_whiteScore(42) :- true_rounds(5).
next_whiteScore(39) :- true_blackScore(30).
next_whiteScore(41) :- true_blackScore(6).
next_whiteScore(26) :- true_blackScore(41).
next_whiteScore(9) :- true_blackScore(3).
next_whiteScore(13) :- true_blackScore(3).
next_whiteScore(36) :- true_blackScore(13).
next_whiteScore(37) :- true_blackScore(26).
next_whiteScore(50) :- true_blackScore(9).
next_whiteScore(6) :- true_blackScore(15).
next_whiteScore(19) :- true_blackScore(16).
next_whiteScore(16) :- true_blackScore(0).
next_whiteScore(17) :- true_blackScore(21).
next_whiteScore(32) :- true_blackScore(14).
next_whiteScore(20) :- true_blackScore(18).
next_whiteScore(18) :- true_blackScore(5).
next_whiteScore(40) :- true_blackScore(7).
next_whiteScore(33) :- true_blackScore(13).
next_whiteScore(52).
next_whiteScore(23) :- true_blackScore(12).
next_whiteScore(10) :- true_blackScore(5).
