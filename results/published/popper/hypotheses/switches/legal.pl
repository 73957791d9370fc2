% legal/2: 150 of 971 positives and 264 of 264 negatives, seed 0, bias level 1
legal(_,V2) :- V2 = noop.
legal(_,V2) :- V2 = down, V3 = 2, V4 = 5, true_at(V3,V4,_).
legal(_,V2) :- V2 = right, player_obj(V5), V3 = 1, true_at(V3,_,V5).
legal(_,V2) :- V2 = down, V4 = 3, true_at(V3,V4,V5), true_at(V4,V3,V5).
legal(_,V2) :- V2 = up, player_obj(V5), V4 = 2, true_at(_,V4,V5).
legal(_,_) :- player_obj(V5), V3 = 2, V4 = 3, true_at(V3,V4,V5).
legal(_,V2) :- V2 = down, player_obj(V5), V4 = 4, true_at(_,V4,V5).
legal(_,V2) :- V2 = up, player_obj(V5), V4 = 1, true_at(_,V4,V5).
legal(_,V2) :- V2 = up, succ(V5,V4), true_open(V3,V5), type_obj(V3), type_pos(V4), \+ true_open(V3,V4).
legal(_,V2) :- V2 = left, player_obj(V5), V3 = 3, true_at(V3,_,V5).
legal(_,V2) :- V2 = up, is_box(V5), V4 = 3, true_at(_,V4,V5).
legal(_,V2) :- V2 = up, player_obj(V5), V4 = 3, true_at(_,V4,V5).
legal(_,V2) :- V2 = down, V3 = 5, true_at(V4,V3,V5), true_at(V3,V4,V5).
legal(_,V2) :- V2 = right, player_obj(V5), V4 = 5, true_at(V3,V4,V5), type_pos(V3), type_pos(V4), distinct(V3,V4).
legal(_,V2) :- V2 = left, player_obj(V5), V3 = 2, V4 = 5, true_at(V3,V4,V5).
legal(_,V2) :- V2 = down, player_obj(V5), V3 = 3, V4 = 5, true_at(V3,V4,V5).
legal(_,V2) :- V2 = down, player_obj(V5), V3 = 1, V4 = 3, true_at(V3,V4,V5).
