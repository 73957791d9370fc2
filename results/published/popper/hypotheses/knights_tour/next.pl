% next_moveCount/1: 150 of 208 positives and 1000 of 10608 negatives, seed 0, bias level 1
next_moveCount(V1) :- true_moveCount(V2), V3 = count, add(_,V3,V2,V1).
