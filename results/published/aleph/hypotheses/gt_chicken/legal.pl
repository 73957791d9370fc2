% legal/2: 60 of 1948 positives and 148 of 148 negatives, seed 0, bias level 1
legal(_,_) :- maxRounds(D), type_int(D), \+ true_rounds(D).
