% next_at/3: 150 of 5442 positives and 1000 of 740886 negatives, seed 0, bias level 1
next_at(V1,V2,_) :- succ(V4,V1), true_at(V1,V4,_), true_at(V4,V2,_).
next_at(V1,V2,V3) :- succ(V4,V2), true_at(V4,V1,V3), true_at(V4,V2,_).
next_at(V1,V2,_) :- V1 = 8, succ(V4,V1), true_at(V2,V4,_).
next_at(V1,V2,V3) :- bullet(V3), succ(V4,V2), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- true_at(V2,V1,V3), V5 = 8, true_at(V5,_,_).
next_at(V1,V2,_) :- V6 = 6, true_at(V1,V6,_), true_at(V2,V1,_).
next_at(V1,V2,V3) :- true_at(_,V2,V3), true_at(V1,V2,V4), type_obj(V3), type_obj(V4), distinct(V3,V4).
next_at(V1,V2,V3) :- V2 = 1, succ(V4,V1), true_at(V2,V4,V3).
next_at(_,V2,V3) :- V2 = 8, true_at(V2,_,V3), true_at(_,V2,_).
next_at(V1,V2,V3) :- V2 = 3, succ(V4,V1), true_at(V2,V4,V3).
% next_dir/2: 150 of 2006 positives and 1000 of 22666 negatives, seed 0, bias level 0
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,_,V1), V4 = 3.
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,_,V1), V4 = 6.
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,V3,V1), has_succ(V4), V3 = 3.
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,V3,V1), has_pred(V4), V3 = 6.
next_dir(V1,V2) :- is_right(V2), true_dir(V1,V2), true_at(V4,_,V1), V4 = 1.
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,V3,V1), has_succ(V4), succ(V3,V4).
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,V3,V1), succ(V4,V3), has_pred(V4).
next_dir(V1,V2) :- true_dir(V1,V2), true_at(V4,V3,V1), has_pred(V4), V3 = 2.
next_dir(V1,V2) :- true_dir(V1,V2), V2 = left, true_at(V4,_,V1), V4 = 2.
