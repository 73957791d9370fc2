% goal/2: 60 of 1688 positives and 261 of 3376 negatives, seed 0, bias level 2
goal(_,C) :- C = 50, true_isplayer(D,E,F), D = 4, true_leaf(D,5), input_move(F,E,E), true_leaf(E,8).
goal(_,C) :- C = 50, true_isplayer(D,E,_), D = 2, true_isplayer(D,E,blue), true_leaf(E,G), true_leaf(G,7).
goal(B,C) :- C = 100, true_isplayer(D,E,B), E = 4, type_pos(D), type_pos(E), \+ true_isplayer(D,E,blue), true_isplayer(F,_,blue), type_pos(F), \+ true_leaf(F,6).
goal(B,C) :- C = 0, true_isplayer(D,E,_), D = 3, true_isplayer(_,D,blue), type_pos(D), type_pos(E), type_agent(B), \+ true_isplayer(D,E,B).
goal(B,C) :- C = 0, true_isplayer(D,E,F), D = 2, type_pos(D), type_pos(E), \+ true_isplayer(D,E,red), distinct(F,B).
goal(_,C) :- C = 50, true_isplayer(D,E,_), E = 3, true_leaf(E,6), close(D,G), true_leaf(G,E).
goal(B,C) :- C = 100, true_isplayer(D,E,B), E = 6, type_pos(E), type_pos(E), \+ true_leaf(E,E), type_pos(E), \+ true_leaf(E,7), type_pos(E), type_pos(D), \+ close(E,D).
goal(B,C) :- C = 100, true_isplayer(D,E,_), E = 8, type_pos(D), type_pos(E), type_agent(B), \+ true_isplayer(D,E,B), type_pos(D), type_pos(D), \+ true_leaf(D,D), true_isplayer(7,2,blue).
goal(B,C) :- C = 50, true_isplayer(_,E,B), true_isplayer(E,F,blue), true_leaf(F,6), close(F,G), true_leaf(G,1).
