% next_at/3: 150 of 4989 positives and 1000 of 757674 negatives, seed 0, bias level 0
next_at(V1,V2,V3) :- V3 = red3, true_at(V1,V2,V3).
next_at(V1,V2,V3) :- true_at(V1,V2,V3), V3 = green4.
next_at(V1,V2,V3) :- world_succ(V2,V4), V4 = 2, true_at(V4,V1,V3).
next_at(V1,V2,V3) :- true_time(V2), true_at(V2,V1,V3), true_at(V1,_,_).
next_at(V1,V2,V3) :- succ(V2,V4), world_succ(V1,V4), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- true_score(V2), green_object(V3), succ(V1,V2).
next_at(_,V2,V3) :- V2 = 4, world_succ(V4,V2), true_at(V4,V2,V3).
next_at(V1,V2,_) :- true_time(V2), succ(V1,V2), true_at(V2,V1,_).
next_at(V1,V2,V3) :- true_time(V1), world_succ(V4,V2), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- succ(V2,V1), true_time(V1), true_at(V1,_,V3).
next_at(_,V2,V3) :- world_min(V4), true_time(V4), true_at(V4,V2,V3).
next_at(V1,V2,V3) :- true_at(V2,V1,V3), world_succ(V4,V2), true_at(V1,V4,_).
next_at(V1,V2,V3) :- world_succ(V1,V2), true_at(V4,V2,V3), V4 = 2.
next_at(_,V2,V3) :- true_time(V2), true_at(V4,V2,V3), V4 = 2.
next_at(_,V2,_) :- true_score(V4), V4 = 2, true_at(V2,V4,_).
next_at(V1,V2,V3) :- V2 = 4, world_succ(V1,V4), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- true_at(V1,V2,V4), V4 = green3, true_at(V1,_,V3).
next_at(V1,V2,V3) :- V2 = 4, succ(V1,V2), true_at(_,V2,V3).
next_at(V1,V2,V3) :- V1 = 4, green_object(V3), true_at(V2,V1,V3).
next_at(V1,V2,V3) :- V1 = 4, true_time(V1), true_at(_,V2,V3).
next_at(V1,V2,V3) :- true_score(V2), true_at(V1,V4,V3), V4 = 4.
% next_score/1: 150 of 573 positives and 1000 of 5730 negatives, seed 0, bias level 0
next_score(V1) :- succ(V2,V1), true_time(V2), true_score(V2), V2 = 5.
next_score(V1) :- V1 = 4, true_score(V1), is_up(V2), does(_,V2).
next_score(V1) :- V1 = 4, true_score(V2), V2 = 3, true_at(V2,V1,_).
next_score(V1) :- V1 = 3, true_score(V2), true_time(V2), true_at(V2,V1,_).
next_score(V1) :- true_time(V1), true_score(V1), does(_,V2), V2 = left.
next_score(V1) :- V1 = 3, true_score(V1), is_down(V2), does(_,V2).
next_score(V1) :- true_score(V1), succ(V1,V3), succ(V3,V2), true_time(V2).
next_score(V1) :- V1 = 4, true_score(V1), true_time(V2), world_succ(V2,_).
next_score(V1) :- true_score(V1), succ(V2,V1), true_time(V2), bounds(V2).
next_score(V1) :- true_score(V1), world_succ(_,V1), true_time(V2), V2 = 3.
next_score(V1) :- V1 = 5, true_score(V1), is_right(V2), does(_,V2).
next_score(V1) :- V1 = 3, true_score(V1), does(_,V2), V2 = left.
% next_time/1: 150 of 457 positives and 1000 of 5846 negatives, seed 0, bias level 0
next_time(V1) :- succ(V1,V2), true_time(V2).
