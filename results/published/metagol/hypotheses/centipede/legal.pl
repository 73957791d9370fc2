% legal/2: 100 of 4561 positives and 210 of 1639 negatives, seed 0, bias level 0
legal(black,right) :- \+ true_at(8,1,x).
legal(black,noop).
legal(black,left) :- \+ true_at(1,1,x).
