% terminal/0: 76 of 76 positives and 308 of 768 negatives, seed 0, bias level 2
terminal :- true_isplayer(_,2,_), true_isplayer(8,6,blue).
terminal :- true_isplayer(5,8,red), true_leaf(1,2).
terminal :- true_isplayer(3,8,blue), true_leaf(3,1).
terminal :- true_isplayer(8,2,blue), true_leaf(1,2).
terminal :- true_isplayer(2,2,blue), true_leaf(1,_).
terminal :- true_isplayer(_,8,_), true_isplayer(3,4,red).
terminal :- true_isplayer(4,_,_), true_isplayer(3,6,blue).
