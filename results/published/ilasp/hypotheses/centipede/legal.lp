% legal/2: 8 of 4561 positives and 84 of 1639 negatives, seed 0, bias level 1
legal(black,noop).
legal(black,right) :- true_at(6,1,V0).
legal(black,left) :- true_at(3,1,V0).
