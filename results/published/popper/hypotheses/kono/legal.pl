% legal/2: 150 of 1773 positives and 1000 of 1773 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = red, true_control(V3), V3 = black.
legal(V1,_) :- V1 = black, true_control(V3), V3 = red.
