% next_isplayer/3: 60 of 1680 positives and 200 of 114800 negatives, seed 0, bias level 0
next_isplayer(B,C,D) :- does_move(D,B,C).
% next_leaf/2: 60 of 38886 positives and 300 of 19354 negatives, seed 0, bias level 2
next_leaf(B,C) :- true_isplayer(D,D,red), true_leaf(B,C), type_pos(B), type_pos(C), \+ true_isplayer(B,C,blue), type_pos(B), type_pos(C), \+ true_isplayer(B,C,red).
next_leaf(B,C) :- does_move(D,E,6), true_leaf(B,C), type_pos(B), type_pos(C), \+ true_isplayer(B,C,red), type_pos(B), type_pos(C), type_agent(D), \+ true_isplayer(B,C,D), true_leaf(E,B), true_leaf(E,1).
next_leaf(B,C) :- does_move(red,C,_), true_leaf(B,C), type_pos(B), type_pos(C), \+ true_isplayer(B,C,blue), type_pos(B), type_pos(C), \+ true_isplayer(B,C,red).
next_leaf(B,C) :- true_leaf(B,C), type_pos(B), type_pos(C), \+ true_isplayer(B,C,red), true_leaf(B,5), input_move(D,B,B), D = blue, type_pos(B), type_pos(C), type_agent(D), \+ true_isplayer(B,C,D).
