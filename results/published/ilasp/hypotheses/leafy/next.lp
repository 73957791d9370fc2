% next_isplayer/3: 8 of 1680 positives and 100 of 114800 negatives, seed 0, bias level 0
next_isplayer(V0,V1,V2) :- does_move(V2,V0,V1).
% next_leaf/2: 8 of 38886 positives and 100 of 19354 negatives, seed 0, bias level 1
next_leaf(V0,V1) :- true_leaf(V0,V1), not true_leaf(V1,V0).
