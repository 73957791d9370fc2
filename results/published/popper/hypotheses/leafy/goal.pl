% goal/2: 150 of 1688 positives and 1001 of 3376 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, true_isplayer(V4,V3,V1), V4 = 8, V3 = 1.
goal(_,V2) :- V2 = 50, V5 = 2, V3 = 3, true_isplayer(V5,V3,_).
goal(_,V2) :- V2 = 50, V3 = 3, V5 = 7, true_isplayer(V5,V3,_).
goal(V1,V2) :- V2 = 50, true_isplayer(V4,V3,V1), V4 = 8, V3 = 6.
goal(V1,V2) :- V2 = 50, true_isplayer(V4,V3,V1), V4 = 2, true_isplayer(V3,V4,_).
goal(V1,V2) :- V2 = 50, true_isplayer(V5,V4,V1), type_agent(V1), type_agent(V3), distinct(V1,V3), true_isplayer(V5,V4,V3).
goal(V1,V2) :- V2 = 50, true_isplayer(V4,V3,V1), V4 = 5, V3 = 7.
goal(_,V2) :- V2 = 50, V3 = 1, V5 = 7, true_isplayer(V3,V5,_).
goal(V1,V2) :- V2 = 50, true_isplayer(V4,V3,V1), type_pos(V3), type_pos(V4), distinct(V3,V4), true_isplayer(V3,V4,_).
goal(_,V2) :- V2 = 50, V3 = 5, V5 = 6, true_isplayer(V5,V3,_).
goal(_,V2) :- V2 = 50, V3 = 4, V5 = 6, true_isplayer(V5,V3,_).
goal(V1,V2) :- V2 = 50, true_isplayer(V4,V3,V1), V4 = 1, V3 = 6.
goal(_,V2) :- V2 = 50, V3 = 2, V4 = 4, true_leaf(V3,V4), true_isplayer(V4,V3,_).
goal(V1,V2) :- V2 = 50, true_isplayer(V3,V5,V1), V5 = 3, V4 = 6, true_leaf(V3,V4).
goal(V1,V2) :- V2 = 0, V1 = blue, true_isplayer(V4,V3,V1), V4 = 1, V3 = 3.
goal(V1,V2) :- V2 = 50, true_isplayer(V5,V4,V1), V5 = 1, V3 = 2, true_leaf(V3,V4).
goal(_,V2) :- V2 = 50, V5 = blue, true_isplayer(V4,V3,V5), V4 = 5, V3 = 8.
goal(_,V2) :- V2 = 50, V4 = red, true_isplayer(V3,V5,V4), V5 = 7, V3 = 2.
goal(V1,V2) :- V2 = 100, V1 = blue, true_isplayer(V4,V3,V1), V4 = 3, V3 = 6.
goal(_,V2) :- V2 = 50, V3 = 4, V4 = 8, true_leaf(V3,V4), true_isplayer(V4,V3,_).
goal(_,V2) :- V2 = 50, V3 = 5, V4 = 7, true_leaf(V3,V4), true_isplayer(V4,V3,_).
goal(V1,V2) :- V2 = 100, V1 = blue, true_isplayer(V4,V3,V1), V4 = 6, V3 = 2.
goal(V1,V2) :- V2 = 50, true_isplayer(V3,V5,V1), V5 = 1, V4 = 2, true_leaf(V3,V4).
goal(_,V2) :- V2 = 50, V4 = 3, V3 = 6, true_leaf(V3,V4), true_isplayer(V4,V3,_).
goal(V1,V2) :- V2 = 0, V1 = blue, true_isplayer(V4,V3,V1), V4 = 5, V3 = 1.
goal(V1,V2) :- V2 = 100, V1 = blue, true_isplayer(V4,V3,V1), V3 = 3, true_isplayer(V3,V4,_).
goal(V1,V2) :- V1 = red, V2 = 100, true_isplayer(V4,V3,V1), V4 = 8, V3 = 5.
goal(_,V2) :- V2 = 50, V4 = 1, V3 = 3, true_leaf(V3,V4), true_isplayer(V4,V3,_).
