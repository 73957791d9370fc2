% goal/2: 150 of 820 positives and 820 of 820 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 0, V4 = 2, V3 = 4, true_at(V4,V3,_).
goal(_,V2) :- V2 = 0, V4 = 1, V3 = 5, true_at(V4,V3,_).
goal(_,V2) :- V2 = 0, V4 = 3, succ(V3,V4), true_at(V4,V3,_).
goal(_,V2) :- V2 = 0, V3 = 1, V4 = 4, true_at(V4,V3,_).
goal(_,V2) :- V2 = 0, V3 = 1, V4 = 5, true_at(V4,V3,_).
goal(_,V2) :- V2 = 0, V4 = 1, V3 = 3, true_at(V4,V3,_).
goal(_,V2) :- V2 = 0, V4 = 1, V3 = 4, true_at(V4,V3,_).
goal(_,V2) :- V2 = 0, V3 = 3, succ(V4,V3), true_at(V4,V3,_).
