% legal/2: 150 of 864 positives and 864 of 864 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = red, true_control(V3), V3 = green.
legal(V1,_) :- V1 = green, true_control(V3), V3 = red.
