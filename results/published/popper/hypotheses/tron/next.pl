% next_at/3: 146 of 146 positives and 1000 of 5704 negatives, seed 0, bias level 0
next_at(V1,V2,V3) :- V2 = 4, succ(V1,V4), true_at(V2,V4,V3).
next_at(V1,V2,_) :- succ(V2,V1), true_marked(V1,V2), true_marked(V2,V1).
next_at(V1,V2,V3) :- succ(V1,V2), true_at(V4,V2,V3), V4 = 5.
next_at(V1,V2,_) :- succ(V2,V1), V4 = 5, true_at(V4,V1,_).
next_at(V1,V2,V3) :- V1 = 4, true_at(V1,_,V3), true_at(V2,V1,_).
next_at(V1,V2,V3) :- succ(V1,V2), true_at(V2,V4,V3), true_at(V4,V1,_).
next_at(V1,V2,V3) :- V1 = 4, succ(V2,V4), true_at(V1,V4,V3).
next_at(V1,V2,_) :- V1 = 5, succ(V4,V2), true_at(V1,V4,_).
% next_marked/2: 150 of 696 positives and 1000 of 2229 negatives, seed 0, bias level 0
next_marked(V1,V2) :- true_at(V1,V2,_).
next_marked(V1,V2) :- true_marked(V1,V2).
