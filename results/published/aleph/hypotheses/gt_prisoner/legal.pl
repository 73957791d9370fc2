% legal/2: 60 of 2508 positives and 196 of 196 negatives, seed 0, bias level 1
legal(_,_) :- true_maxRounds(D), type_int(D), \+ true_rounds(D).
