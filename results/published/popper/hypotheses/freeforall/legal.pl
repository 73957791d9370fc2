% legal/2: 150 of 1820 positives and 1000 of 1820 negatives, seed 0, bias level 0
legal(V1,_) :- rotation(V1,V3), true_control(V3).
