% next_at/3: 150 of 5442 positives and 1000 of 740886 negatives, seed 0, bias level 0
next_at(V1,V2,V3) :- succ(V2,V4), succ(V4,V1), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- succ(V2,V4), true_at(V4,V2,V3), true_at(V4,V1,_).
next_at(V1,V2,_) :- V2 = 1, succ(V2,V1), true_at(V2,_,_).
next_at(V1,V2,V3) :- bullet(V3), succ(V4,V2), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- succ(V4,V1), true_at(V4,V2,V3), true_at(V4,V1,_).
next_at(V1,V2,V3) :- V2 = 2, true_at(V1,V4,V3), V4 = 3.
next_at(V1,V2,_) :- V2 = 1, bullet(V4), true_at(V5,V1,V4), V5 = 5.
next_at(V1,V2,V3) :- true_at(V1,V2,V3), controls(V4,V3), does(V4,V5), V5 = noop.
next_at(V1,V2,V3) :- succ(V1,V4), true_at(V4,V2,V3), true_dir(V3,V5), V5 = left.
next_at(V1,V2,_) :- V1 = 5, succ(V4,V1), V5 = x, true_at(V4,V2,V5).
next_at(V1,V2,V3) :- V3 = c, succ(V2,V4), true_at(V1,V4,V3), true_at(V2,V4,_).
next_at(V1,V2,V3) :- succ(V2,V1), bullet(V3), succ(V4,V2), true_at(V1,V4,_).
next_at(V1,_,V3) :- V1 = 1, true_at(V1,_,V3), true_dir(V3,V4), V4 = left.
next_at(V1,V2,V3) :- V1 = 3, controls(_,V3), succ(V1,V4), true_at(V4,V2,V3).
next_at(V1,V2,V3) :- succ(V4,V1), true_at(V4,V2,V3), succ(V5,V4), V5 = 5.
next_at(V1,V2,V3) :- is_right(V5), true_dir(V3,V5), succ(V4,V1), true_at(V4,V2,V3).
% next_dir/2: 150 of 2006 positives and 1015 of 22666 negatives, seed 0, bias level 1
next_dir(V1,V2) :- true_dir(V1,V2), true_at(_,V4,V1), V4 = 1.
next_dir(V1,V2) :- is_right(V2), true_dir(V1,V2), true_at(V4,V3,V1), succ(V4,V3).
next_dir(V1,V2) :- true_dir(V1,V2), does(_,V2), true_at(_,V5,V1), V5 = 6.
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V3,V4,V1), V4 = 6, V3 = 3.
next_dir(V1,V2) :- is_right(V2), true_dir(V1,V2), V4 = 8, true_at(_,V4,_).
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V3,V4,V1), V4 = 8, has_pred(V3).
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V3,V4,V1), V4 = 5, V3 = 1.
next_dir(V1,V2) :- true_dir(V1,V2), V5 = 3, V4 = 7, true_at(V5,V4,_).
next_dir(V1,V2) :- true_dir(V1,V2), does(_,V2), true_at(V4,_,V1), V4 = 4.
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V3,V4,V1), V4 = 2, has_pred(V3).
next_dir(V1,V2) :- V2 = left, true_at(V4,_,V1), V4 = 8, true_dir(V1,_).
next_dir(V1,V2) :- true_dir(V1,V2), V5 = 1, V4 = 3, true_at(V5,V4,_).
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V3,V4,V1), V4 = 3, V3 = 6.
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,_,V1), V4 = 5, type_agent(V3), type_action(V2), \+ does(V3,V2).
next_dir(V1,V2) :- true_dir(V1,V2), V5 = 4, V4 = 5, true_at(V5,V4,_).
next_dir(V1,V2) :- true_dir(V1,V2), V2 = left, true_at(V4,V5,V1), succ(V3,V5), succ(V4,V3).
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,V5,V1), V5 = 4, V4 = 6, type_agent(V3), type_action(V2), \+ does(V3,V2).
next_dir(V1,V2) :- true_dir(V1,V2), V5 = 2, V4 = 6, true_at(V5,V4,V3), type_obj(V3), type_action(V2), \+ true_dir(V3,V2).
next_dir(V1,V2) :- true_dir(V1,V2), V2 = left, V5 = 1, V4 = 5, true_at(V5,V4,_).
next_dir(V1,V2) :- is_right(V2), true_dir(V1,V2), V5 = 8, V3 = x, true_at(V5,_,V3).
next_dir(V1,V2) :- true_dir(V1,V2), does(_,V2), true_at(V4,V5,V1), V5 = 5, has_succ(V4).
next_dir(V1,V2) :- is_right(V2), true_dir(V1,V2), V5 = 7, true_at(V5,V4,_), has_pred(V4).
next_dir(V1,V2) :- is_right(V2), true_dir(V1,V2), V4 = 7, true_at(_,V4,V3), type_obj(V1), type_obj(V3), distinct(V1,V3).
next_dir(_,V2) :- is_right(V2), bullet(V3), true_at(V5,V4,V3), V5 = 8, V4 = 6.
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V3,V4,V1), V4 = 7, has_pred(V3), has_succ(V3).
next_dir(V1,V2) :- true_dir(V1,V2), V2 = left, type_obj(V1), type_obj(V3), distinct(V1,V3), true_at(V5,V4,V3), succ(V5,V4).
