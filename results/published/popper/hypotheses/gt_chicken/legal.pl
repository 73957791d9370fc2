% legal/2: 150 of 1948 positives and 148 of 148 negatives, seed 0, bias level 1
legal(_,_) :- true_rounds(V3), V3 = 18.
legal(_,_) :- true_whiteScore(V3), V3 = 16.
legal(_,_) :- true_whiteScore(V3), V3 = 19.
legal(_,_) :- maxRounds(V3), true_blackScore(V3).
legal(_,_) :- true_blackScore(V3), V3 = 15.
legal(_,_) :- true_blackScore(V3), V3 = 17.
legal(_,_) :- true_blackScore(V3), V3 = 19.
legal(_,_) :- true_rounds(V3), true_whiteScore(V3).
legal(_,_) :- true_rounds(V3), V3 = 19.
legal(_,_) :- true_rounds(V3), V3 = 15.
legal(_,_) :- true_rounds(V3), V3 = 11.
legal(_,_) :- true_rounds(V3), V3 = 17.
legal(_,_) :- true_blackScore(V3), true_rounds(V3).
legal(_,_) :- true_rounds(V3), V3 = 13.
legal(_,_) :- true_rounds(V3), V3 = 16.
legal(_,_) :- true_rounds(V3), succ(V4,V3), V4 = 11.
legal(_,_) :- true_whiteScore(V3), succ(V3,V4), V4 = 13.
legal(_,_) :- true_blackScore(V3), succ(V4,V3), V4 = 13.
legal(_,_) :- true_rounds(V3), succ(V3,V4), V4 = 11.
legal(_,_) :- true_rounds(V3), succ(V4,V3), V4 = 13.
legal(_,_) :- maxRounds(V4), succ(V4,V3), true_whiteScore(V3).
legal(_,_) :- maxRounds(V5), succ(V5,V4), succ(V4,V3), true_blackScore(V3).
legal(_,_) :- true_rounds(V3), succ(V3,V4), succ(V4,V5), V5 = 11.
legal(_,_) :- maxRounds(V5), succ(V5,V4), succ(V4,V3), true_whiteScore(V3).
legal(_,_) :- true_blackScore(V3), succ(V3,V4), succ(V4,V5), V5 = 11.
legal(_,_) :- true_whiteScore(V3), succ(V3,V4), succ(V4,V5), V5 = 11.
