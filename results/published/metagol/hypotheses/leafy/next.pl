% next_isplayer/3: 100 of 1680 positives and 300 of 114800 negatives, seed 0, bias level 0
next_isplayer(B,C,D) :- does_move(D,B,C).
% next_leaf/2: 100 of 38886 positives and 300 of 19354 negatives, seed 0, bias level 1
next_leaf(B,1) :- does_move(_,B,7).
next_leaf(B,7) :- does_move(blue,5,B).
next_leaf(2,B) :- does_move(_,8,B).
next_leaf(B,3) :- true_leaf(B,3).
next_leaf(1,B) :- true_leaf(1,B).
next_leaf(_,_) :- true_leaf(1,1).
next_leaf(B,C) :- does_move(_,B,C).
next_leaf(B,C) :- does_move(_,B,1), true_leaf(B,C).
next_leaf(B,4) :- true_isplayer(2,B,blue).
