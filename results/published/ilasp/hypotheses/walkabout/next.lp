% next_at/3: 8 of 3986 positives and 100 of 96364 negatives, seed 0, bias level 1
next_at(V0,2,V1) :- true_at(V0,2,V1).
next_at(2,V0,V1) :- true_at(V0,1,V1).
next_at(2,V0,V1) :- true_at(3,V0,V1).
next_at(3,V0,V1) :- true_at(4,V0,V1).
