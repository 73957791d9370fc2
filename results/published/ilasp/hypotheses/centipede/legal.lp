% legal/2: 8 of 4561 positives and 84 of 1639 negatives, seed 0, bias level 2
legal(black,noop).
legal(black,left) :- not true_at(1,1,x).
legal(black,right) :- true_at(V0,1,x), has_succ(V0).
