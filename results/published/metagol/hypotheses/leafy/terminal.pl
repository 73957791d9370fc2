% terminal/0: 76 of 76 positives and 308 of 768 negatives, seed 0, bias level 2
terminal :- true_isplayer(_,2,_), true_isplayer(8,6,blue).
terminal :- true_isplayer(5,8,red), true_leaf(1,2).
terminal :- true_isplayer(3,8,blue), true_leaf(3,1).
