% terminal/0: 76 of 76 positives and 768 of 768 negatives, seed 0, bias level 1
terminal :- V3 = red, true_isplayer(V2,V1,V3), V2 = 7, V1 = 8.
terminal :- V3 = blue, true_isplayer(V2,V1,V3), true_leaf(V1,V2), V2 = 4, V1 = 1.
terminal :- V3 = blue, true_isplayer(V2,V1,V3), true_leaf(V1,V2), V2 = 1, V1 = 4.
