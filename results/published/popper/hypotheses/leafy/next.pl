% next_isplayer/3: 150 of 1680 positives and 1000 of 114800 negatives, seed 0, bias level 0
next_isplayer(V1,V2,V3) :- does_move(V3,V1,V2).
% next_leaf/2: 150 of 38886 positives and 1000 of 19354 negatives, seed 0, bias level 0
next_leaf(V1,V2) :- V1 = 8, true_leaf(V1,V2), V2 = 2.
next_leaf(V1,V2) :- true_leaf(V1,V2), close(V2,V3), true_isplayer(V3,V1,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), close(V1,V2), true_isplayer(_,V1,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), V4 = 2, does_move(_,V4,V1).
next_leaf(V1,_) :- V1 = 6, V4 = 8, true_isplayer(V1,V4,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), close(V1,V3), true_isplayer(V3,V2,_).
next_leaf(V1,V2) :- V1 = 4, V2 = 8, true_leaf(V1,V2).
next_leaf(_,V2) :- V3 = 2, close(V2,V3), does_move(_,V3,V2).
next_leaf(V1,V2) :- true_leaf(V1,V2), V2 = 8, V1 = 6.
next_leaf(V1,V2) :- V2 = 2, V4 = 8, does_move(_,V1,V4).
next_leaf(V1,V2) :- true_leaf(V1,V2), close(V1,V3), true_isplayer(V2,V3,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), close(V2,V3), true_isplayer(V1,V3,_).
next_leaf(V1,V2) :- V1 = 4, V2 = 6, true_leaf(V2,V1), true_leaf(V1,V2).
next_leaf(V1,V2) :- true_leaf(V1,V2), V1 = 2, V4 = 4, does_move(_,V4,V2).
next_leaf(V1,V2) :- V2 = 2, V3 = 4, close(V1,V3), true_isplayer(V1,V3,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), V2 = 6, V4 = red, does_move(V4,V2,_).
next_leaf(V1,V2) :- V1 = 2, true_leaf(V1,V2), V3 = 8, close(V2,V3).
next_leaf(V1,V2) :- V1 = 8, V2 = 6, true_leaf(V1,V2), does_move(_,_,V2).
next_leaf(V1,V2) :- true_leaf(V1,V2), V1 = 2, V4 = 4, does_move(_,V4,V1).
next_leaf(V1,V2) :- V2 = 8, V1 = 2, V3 = blue, does_move(V3,_,V2).
next_leaf(V1,V2) :- true_leaf(V1,V2), V1 = 2, V4 = red, does_move(V4,_,V1).
next_leaf(V1,V2) :- true_leaf(V1,V2), V2 = 4, V4 = 2, true_isplayer(V1,V4,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), close(V1,V2), V3 = red, does_move(V3,V2,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), V2 = 8, does_move(_,V3,V1), true_leaf(V1,V3).
next_leaf(V1,V2) :- true_leaf(V1,V2), V3 = 8, true_leaf(V1,V3), does_move(_,V2,V3).
next_leaf(V1,V2) :- V1 = 8, true_leaf(V1,V2), V3 = 2, close(V2,V3).
next_leaf(V1,V2) :- true_leaf(V1,V2), close(V1,V2), true_isplayer(V2,V3,_), true_leaf(V1,V3).
next_leaf(V1,V2) :- true_leaf(V1,V2), V2 = 4, V3 = blue, does_move(V3,_,V1).
next_leaf(V1,V2) :- true_leaf(V1,V2), V1 = 6, close(V1,V3), does_move(_,V3,V1).
next_leaf(V1,V2) :- true_leaf(V1,V2), V2 = 2, does_move(_,V2,V3), true_leaf(V3,V2).
next_leaf(V1,V2) :- true_leaf(V1,V2), V3 = blue, does_move(V3,V2,V4), V4 = 4.
next_leaf(V1,_) :- V3 = 2, close(V1,V3), true_leaf(V3,V1), does_move(_,V1,V3).
next_leaf(V1,V2) :- true_leaf(V1,V2), V1 = 6, V4 = red, true_isplayer(V2,_,V4).
next_leaf(V1,V2) :- V3 = 2, true_leaf(V1,V3), close(V2,V3), true_isplayer(V3,V2,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), close(V2,V3), true_leaf(V1,V3), true_isplayer(V2,V3,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), V3 = 6, close(V1,V3), does_move(_,V3,V1).
next_leaf(V1,V2) :- true_leaf(V1,V2), V2 = 4, V4 = 2, true_isplayer(V4,V1,_).
next_leaf(V1,V2) :- V2 = 4, V3 = 6, true_leaf(V2,V3), true_isplayer(V3,V1,_).
next_leaf(V1,V2) :- true_leaf(V1,V2), V3 = red, does_move(V3,V2,V4), V4 = 6.
next_leaf(V1,V2) :- V1 = 8, true_leaf(V1,V2), V3 = red, true_isplayer(V2,_,V3).
