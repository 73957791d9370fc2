% goal/2: 150 of 164 positives and 656 of 656 negatives, seed 0, bias level 1
goal(_,V2) :- true_success(V2).
goal(_,V2) :- true_success(V3), minus(V2,V3,V4), V4 = 10.
goal(_,V2) :- V2 = 0, true_success(V3), V4 = 10, minus(V4,V3,_).
goal(_,V2) :- V2 = 0, true_success(V3), succ(V4,V3), V4 = 10.
goal(_,V2) :- true_success(V3), V5 = 6, minus(V3,V4,V5), minus(V5,V4,V2).
