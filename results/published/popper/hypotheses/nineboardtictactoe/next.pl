% next_control/1: 150 of 1964 positives and 1000 of 1964 negatives, seed 0, bias level 0
next_control(V1) :- V1 = oplayer, true_control(V2), V2 = xplayer.
next_control(V1) :- V1 = xplayer, true_control(V2), V2 = oplayer.
