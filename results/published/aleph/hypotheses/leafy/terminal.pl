% terminal/0: 60 of 76 positives and 203 of 768 negatives, seed 0, bias level 1
terminal :- true_isplayer(B,_,_), B = 8, type_pos(B), \+ true_leaf(B,2), type_pos(B), \+ true_leaf(B,5).
terminal :- true_isplayer(B,C,_), B = 5, type_pos(B), \+ true_leaf(B,6), true_isplayer(C,B,_).
terminal :- true_isplayer(B,_,red), type_pos(B), \+ true_leaf(B,3), true_isplayer(1,2,red).
terminal :- true_isplayer(B,C,blue), C = 2, type_pos(C), \+ true_leaf(C,8), type_pos(B), \+ true_leaf(B,4).
terminal :- true_isplayer(B,C,_), C = 8, B = 7, type_pos(B), \+ true_leaf(B,6).
terminal :- true_isplayer(B,C,blue), B = 3, type_pos(C), \+ true_leaf(C,5), type_pos(B), \+ true_leaf(B,4).
terminal :- true_isplayer(B,C,blue), C = 3, type_pos(C), type_pos(B), \+ true_leaf(C,B), type_pos(B), \+ true_leaf(B,8).
terminal :- true_isplayer(B,_,blue), type_pos(B), \+ true_leaf(B,4), true_isplayer(B,D,red), type_pos(D), \+ true_leaf(D,1).
terminal :- true_isplayer(B,B,_), true_isplayer(D,E,red), type_pos(E), \+ true_leaf(E,8), type_pos(D), \+ true_leaf(D,5).
terminal :- true_isplayer(B,C,red), type_pos(C), \+ true_leaf(C,7), type_pos(B), \+ true_leaf(B,5), type_pos(B), \+ true_leaf(B,8).
terminal :- true_isplayer(B,_,red), type_pos(B), \+ true_leaf(B,7), true_isplayer(1,8,blue).
terminal :- true_isplayer(B,_,red), type_pos(B), \+ true_leaf(B,2), type_pos(B), \+ true_leaf(B,4), true_isplayer(7,5,blue).
terminal :- true_isplayer(B,C,red), C = 1, true_leaf(C,B), type_pos(C), \+ true_leaf(C,3).
terminal :- true_isplayer(B,C,blue), B = 2, true_leaf(C,C), true_leaf(B,B).
terminal :- true_isplayer(B,_,red), B = 5, true_isplayer(7,8,blue).
terminal :- true_isplayer(B,C,red), B = 3, close(C,B), type_pos(C), \+ true_leaf(C,4).
terminal :- true_isplayer(_,C,blue), type_pos(C), \+ true_leaf(C,6), true_isplayer(8,7,blue).
terminal :- true_isplayer(B,_,blue), type_pos(B), \+ true_leaf(B,5), true_isplayer(2,1,red).
terminal :- true_isplayer(B,C,_), true_isplayer(C,E,_), type_pos(C), type_pos(B), \+ true_leaf(C,B), type_pos(E), \+ true_leaf(E,1).
