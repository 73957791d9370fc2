% legal_move/5: 150 of 1981 positives and 1000 of 431769 negatives, seed 0, bias level 0
legal_move(_,_,_,V4,V5) :- add2col(V4,V5), true_captures(V4).
legal_move(_,_,V3,_,V5) :- add2col(V3,V5), true_step(V5).
