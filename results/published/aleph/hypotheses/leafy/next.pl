% next_isplayer/3: 60 of 1680 positives and 200 of 114800 negatives, seed 0, bias level 0
next_isplayer(B,C,D) :- does_move(D,B,C).
% next_leaf/2: 60 of 38886 positives and 200 of 19354 negatives, seed 0, bias level 0
next_leaf(B,C) :- true_isplayer(D,D,_), true_leaf(B,C), close(B,D).
next_leaf(B,C) :- C = 7, true_leaf(B,C).
next_leaf(B,C) :- does_move(_,_,2), true_leaf(B,C).
next_leaf(B,C) :- does_move(_,E,E), true_isplayer(E,_,blue), true_leaf(B,C).
next_leaf(B,C) :- does_move(_,_,1), true_leaf(B,C), true_leaf(B,B).
next_leaf(B,C) :- B = 5, true_leaf(B,C).
next_leaf(B,C) :- does_move(red,D,C), true_leaf(B,C), true_isplayer(D,_,_).
next_leaf(B,C) :- true_isplayer(2,6,red), true_leaf(B,C).
next_leaf(B,C) :- true_isplayer(D,_,blue), true_leaf(B,C), close(B,D).
