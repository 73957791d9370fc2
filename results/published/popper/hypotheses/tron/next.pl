% next_at/3: 146 of 146 positives and 1000 of 5704 negatives, seed 0, bias level 0
next_at(V1,V2,_) :- V1 = 5, succ(V4,V2), true_at(V1,V4,_).
next_at(V1,V2,V3) :- V1 = 4, true_at(V1,_,V3), true_at(V2,V1,_).
next_at(V1,V2,V3) :- V1 = 4, succ(V2,V4), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- succ(V1,V4), V4 = 4, true_at(V4,V2,V3), succ(V2,_).
next_at(V1,V2,V3) :- true_marked(V1,V2), succ(V4,V2), V4 = 2, true_at(V4,V2,V3).
next_at(V1,V2,V3) :- true_marked(V1,V2), succ(V4,V1), true_marked(V4,V1), true_at(V4,V2,V3).
next_at(V1,V2,V3) :- succ(V2,V1), true_at(V4,V1,V3), true_at(V1,V4,V5), V5 = o.
next_at(V1,V2,V3) :- succ(V1,V2), true_at(V2,V4,V3), true_at(V4,V2,V5), V5 = o.
next_at(V1,V2,V3) :- succ(V2,V5), true_marked(V5,V1), succ(V4,V1), true_at(V4,V2,V3).
next_at(V1,V2,V3) :- succ(V4,V2), V4 = 2, true_at(V1,V4,V3), true_at(V2,V4,_).
next_at(V1,V2,V3) :- succ(V1,V2), true_at(V4,V1,V3), V4 = 1, true_at(V1,V4,_).
next_at(V1,V2,V3) :- V2 = 5, succ(V4,V1), V4 = 2, true_at(V4,V2,V3).
next_at(V1,V2,V3) :- true_marked(V2,V1), succ(V2,V4), V4 = 4, true_at(V1,V4,V3).
next_at(V1,V2,V3) :- V2 = 1, succ(V4,V1), true_at(V4,V2,V3), true_at(V4,V1,_).
next_at(V1,V2,V3) :- succ(V1,V2), succ(V2,V5), true_at(V1,V5,V3), true_marked(_,V2).
next_at(V1,V2,V3) :- true_at(V1,V4,V3), true_marked(V4,V1), true_at(V2,V4,V5), V5 = o.
% next_marked/2: 150 of 696 positives and 1000 of 2229 negatives, seed 0, bias level 0
next_marked(V1,V2) :- true_at(V1,V2,_).
next_marked(V1,V2) :- true_marked(V1,V2).
