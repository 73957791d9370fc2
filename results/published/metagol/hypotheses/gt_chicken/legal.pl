% legal/2: 100 of 1948 positives and 148 of 148 negatives, seed 0, bias level 0
legal(_,_) :- \+ true_rounds(20).
