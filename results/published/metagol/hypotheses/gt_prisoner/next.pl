% next_blackScore/1: 100 of 964 positives and 300 of 102359 negatives, seed 0, bias level 0
next_blackScore(28) :- true_blackScore(23).
next_blackScore(18) :- true_blackScore(15).
next_blackScore(53) :- true_blackScore(50).
next_blackScore(17) :- true_blackScore(16).
next_blackScore(47) :- true_blackScore(42).
next_blackScore(51) :- true_blackScore(46).
next_blackScore(37) :- true_blackScore(32).
next_blackScore(1) :- true_blackScore(0).
next_blackScore(34) :- true_rounds(15).
next_blackScore(57) :- true_blackScore(54).
next_blackScore(29) :- true_blackScore(28).
next_blackScore(11) :- true_blackScore(6).
next_blackScore(23) :- true_blackScore(22).
next_blackScore(21) :- true_blackScore(18).
next_blackScore(36) :- true_blackScore(35).
next_blackScore(38) :- true_rounds(15).
% next_maxRounds/1: 100 of 1023 positives and 300 of 102300 negatives, seed 0, bias level 0
next_maxRounds(20).
% next_rounds/1: 100 of 1023 positives and 300 of 102300 negatives, seed 0, bias level 0
next_rounds(B) :- true_rounds(C), succ(C,B).
% next_whiteScore/1: 100 of 964 positives and 300 of 102359 negatives, seed 0, bias level 0
next_whiteScore(B) :- true_whiteScore(B).
next_whiteScore(13) :- true_rounds(6).
next_whiteScore(43) :- true_blackScore(50).
next_whiteScore(22) :- true_whiteScore(21).
next_whiteScore(11) :- true_blackScore(0).
next_whiteScore(39) :- true_blackScore(34).
next_whiteScore(37) :- true_blackScore(54).
next_whiteScore(19) :- true_blackScore(28).
next_whiteScore(24) :- true_rounds(10).
next_whiteScore(26) :- true_blackScore(18).
next_whiteScore(46) :- true_blackScore(35).
next_whiteScore(45) :- true_rounds(14).
next_whiteScore(23) :- true_blackScore(33).
next_whiteScore(40) :- true_blackScore(45).
next_whiteScore(12) :- true_blackScore(11).
next_whiteScore(30) :- true_blackScore(49).
next_whiteScore(21) :- true_blackScore(23).
next_whiteScore(18) :- true_blackScore(17).
next_whiteScore(16) :- true_blackScore(3).
next_whiteScore(31) :- true_blackScore(26).
next_whiteScore(25) :- true_blackScore(25).
next_whiteScore(34) :- true_blackScore(23).
next_whiteScore(48) :- true_whiteScore(43).
next_whiteScore(7) :- true_blackScore(6).
next_whiteScore(15) :- true_blackScore(7).
next_whiteScore(20) :- true_blackScore(7).
next_whiteScore(35) :- true_blackScore(50).
next_whiteScore(27) :- true_blackScore(21).
next_whiteScore(8) :- true_rounds(4).
next_whiteScore(33) :- true_blackScore(33).
next_whiteScore(14) :- true_blackScore(33).
next_whiteScore(55) :- true_blackScore(32).
next_whiteScore(50) :- true_blackScore(34).
next_whiteScore(32) :- true_blackScore(41).
next_whiteScore(44) :- true_blackScore(34).
next_whiteScore(_) :- true_whiteScore(60).
