% legal/2: 100 of 2508 positives and 196 of 196 negatives, seed 0, bias level 0
legal(_,_) :- \+ true_rounds(20).
