% legal/2: 150 of 10866 positives and 426 of 2314 negatives, seed 0, bias level 1
legal(_,V2) :- V2 = noop.
legal(_,_) :- true_target(V4,V3), succ(V4,V3), true_at(V4,V3,_).
legal(_,_) :- player_obj(V5), V3 = 2, true_target(V3,V4), true_at(V4,V3,V5).
legal(_,V2) :- V2 = left, player_obj(V5), V4 = 3, true_at(V4,_,V5).
legal(_,V2) :- is_right(V2), player_obj(V5), V4 = 1, true_at(V4,_,V5).
legal(_,_) :- player_obj(V5), V3 = 3, true_target(V4,V3), true_at(V4,V3,V5).
legal(_,V2) :- is_down(V2), true_target(V3,V4), succ(V3,V4), true_at(V4,V3,_).
legal(_,V2) :- is_up(V2), player_obj(V5), V4 = 1, succ(V4,V3), true_at(V4,V3,V5).
legal(_,V2) :- is_down(V2), player_obj(V5), V3 = 3, true_target(V3,V4), true_at(V4,V3,V5).
legal(_,V2) :- is_up(V2), player_obj(V5), V3 = 1, V4 = 5, true_at(V4,V3,V5).
legal(_,V2) :- is_right(V2), player_obj(V5), V3 = 4, succ(V4,V3), true_at(V4,V3,V5).
legal(_,V2) :- is_down(V2), player_obj(V5), V3 = 2, V4 = 4, true_at(V4,V3,V5).
legal(_,V2) :- is_down(V2), player_obj(V5), V4 = 2, true_at(V4,V3,V5), true_at(V3,V4,V5).
legal(_,V2) :- is_down(V2), player_obj(V5), V3 = 4, succ(V4,V3), true_at(V4,V3,V5).
legal(_,V2) :- V2 = left, player_obj(V5), V4 = 4, succ(V3,V4), true_at(V4,V3,V5).
legal(_,V2) :- is_up(V2), player_obj(V5), V3 = 3, true_at(V4,V3,V5), type_int(V3), type_int(V4), distinct(V3,V4).
legal(_,V2) :- is_up(V2), player_obj(V5), V4 = 2, true_at(V4,V3,V5), true_at(V3,V4,V5).
legal(_,V2) :- is_right(V2), player_obj(V5), V4 = 2, succ(V4,V3), true_at(V4,V3,V5).
legal(_,V2) :- V2 = left, player_obj(V5), V3 = 1, V4 = 4, true_at(V4,V3,V5).
legal(_,V2) :- is_down(V2), player_obj(V5), V3 = 5, true_at(V4,V3,V5), type_int(V3), type_int(V4), distinct(V3,V4).
legal(_,V2) :- is_right(V2), player_obj(V5), V3 = 1, succ(V3,V4), true_at(V4,V3,V5).
legal(_,V2) :- is_right(V2), player_obj(V5), V4 = 3, V3 = 5, true_at(V4,V3,V5).
legal(_,V2) :- is_down(V2), player_obj(V5), V4 = 2, V3 = 4, true_at(V4,V3,V5).
legal(_,V2) :- V2 = left, player_obj(V5), V3 = 4, succ(V3,V4), true_at(V4,V3,V5).
legal(_,V2) :- is_up(V2), player_obj(V5), V3 = 1, V4 = 4, true_at(V4,V3,V5).
legal(_,V2) :- is_right(V2), player_obj(V5), V4 = 2, true_at(V4,V3,V5), true_at(V3,V4,V5).
legal(_,V2) :- V2 = left, V4 = 5, V5 = obj2, true_at(V4,V3,V5), true_at(V3,V4,V5).
legal(_,V2) :- is_up(V2), player_obj(V5), V3 = 2, V4 = 4, true_at(V4,V3,V5).
legal(_,V2) :- is_up(V2), player_obj(V5), V4 = 1, V3 = 3, type_int(V4), type_int(V3), \+ true_target(V4,V3), true_at(V3,V4,V5).
legal(_,V2) :- is_right(V2), V3 = 1, V4 = 5, type_int(V3), type_int(V4), \+ true_target(V3,V4), true_at(V4,V3,V5), is_box(V5).
