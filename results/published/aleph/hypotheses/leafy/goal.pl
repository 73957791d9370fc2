% goal/2: 60 of 1688 positives and 211 of 3376 negatives, seed 0, bias level 1
goal(_,C) :- C = 50, true_isplayer(D,E,blue), D = 6, distinct(D,E).
goal(_,C) :- C = 50, true_isplayer(D,E,blue), D = 2, close(E,D).
goal(B,C) :- C = 0, true_isplayer(D,_,B), D = 8, type_pos(D), \+ true_leaf(D,2).
goal(_,C) :- C = 50, true_isplayer(D,_,red), true_isplayer(D,F,blue), type_pos(F), \+ true_leaf(F,7).
goal(_,C) :- C = 0, true_isplayer(D,D,red), type_pos(D), \+ true_leaf(D,6), true_isplayer(5,5,red).
goal(B,C) :- C = 0, true_isplayer(D,_,B), D = 1, type_pos(D), \+ true_leaf(D,6).
goal(B,C) :- B = blue, C = 100, true_isplayer(1,8,red).
goal(_,C) :- C = 50, true_isplayer(D,E,blue), E = 8, true_leaf(E,D).
