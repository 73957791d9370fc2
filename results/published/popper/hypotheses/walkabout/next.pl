% next_at/3: 150 of 3986 positives and 1000 of 96364 negatives, seed 0, bias level 0
next_at(V1,V2,V3) :- succ(V1,V4), true_at(V4,V2,V3), true_at(V1,V2,_).
next_at(V1,V2,V3) :- succ(V1,V4), true_at(V4,V2,V3), true_at(V1,V4,_).
next_at(V1,V2,V3) :- succ(V4,V1), true_at(V4,V2,V3), true_at(V1,V2,_).
next_at(V1,V2,_) :- succ(V2,V4), succ(V4,V1), V4 = 4, true_at(V1,V4,_).
next_at(V1,V2,V3) :- succ(V4,V2), true_at(V1,V4,V3), V4 = 4, true_at(V2,V1,_).
next_at(V1,V2,V3) :- V2 = 4, V1 = 2, succ(V2,V4), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- V3 = o, succ(V1,V2), true_at(V1,V4,V3), V4 = 3.
next_at(V1,V2,V3) :- V2 = 1, succ(V4,V1), V4 = 3, true_at(V4,V2,V3).
next_at(V1,V2,_) :- V1 = 4, V2 = 1, succ(V1,V4), true_at(V4,V2,_).
next_at(V1,V2,V3) :- true_at(V1,V2,V3), controls(V4,V3), does(V4,V5), V5 = noop.
next_at(V1,V2,V3) :- V3 = o, V1 = 2, succ(V4,V2), true_at(V4,V2,V3).
next_at(V1,V2,V3) :- succ(V2,V1), succ(V4,V2), V4 = 3, true_at(V1,V4,V3).
next_at(V1,V2,V3) :- V1 = 4, succ(V1,V4), true_at(V4,V2,V3), true_at(V2,V4,_).
next_at(V1,V2,V3) :- succ(V2,V4), succ(V4,V1), V4 = 2, true_at(V1,V4,V3).
next_at(V1,V2,V3) :- V3 = o, succ(V1,V2), true_at(V2,V4,V3), V4 = 4.
next_at(V1,V2,V3) :- succ(V4,V2), V4 = 2, true_at(V4,V1,V3), true_at(V1,V4,_).
next_at(V1,V2,V3) :- V2 = 4, succ(V4,V1), V4 = 1, true_at(V4,V2,V3).
next_at(V1,V2,V3) :- V1 = 4, succ(V2,V1), succ(V1,V4), true_at(V4,V2,V3).
next_at(_,V2,V3) :- V2 = 1, true_at(V4,V2,V3), V4 = 4, true_at(V2,V4,_).
next_at(V1,V2,V3) :- V3 = x, succ(V1,V2), true_at(V4,V2,V3), V4 = 1.
next_at(V1,V2,V3) :- succ(V2,V1), true_at(V4,V2,V3), V4 = 3, true_at(V2,V4,_).
next_at(V1,V2,V3) :- true_at(V5,V2,V3), V5 = 2, V4 = x, true_at(V2,V1,V4).
next_at(V1,V2,V3) :- succ(V4,V2), true_at(V1,V4,V3), V4 = 4, true_at(V4,V1,_).
next_at(V1,V2,V3) :- succ(V2,V4), V4 = 4, succ(V4,V1), true_at(V4,V2,V3).
next_at(V1,V2,V3) :- succ(V2,V4), true_at(V1,V4,V3), V5 = x, true_at(V1,V2,V5).
next_at(V1,V2,V3) :- succ(V1,V4), succ(V4,V2), V4 = 3, true_at(V4,V2,V3).
next_at(V1,V2,V3) :- V2 = 4, V1 = 1, succ(V2,V4), true_at(V1,V4,V3).
next_at(V1,V2,_) :- succ(V1,V4), succ(V4,V2), V4 = 4, true_at(V1,V4,_).
