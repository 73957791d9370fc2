% legal/2: 150 of 1898 positives and 1000 of 1898 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = oplayer, true_control(V3), V3 = xplayer.
legal(V1,_) :- V1 = xplayer, true_control(V3), V3 = oplayer.
