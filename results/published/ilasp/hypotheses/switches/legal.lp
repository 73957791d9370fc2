% legal/2: 8 of 971 positives and 49 of 264 negatives, seed 0, bias level 2
legal(black,noop).
legal(black,left) :- true_at(3,V0,x).
legal(black,up) :- true_at(3,3,V0).
legal(black,down) :- true_at(3,3,V0).
