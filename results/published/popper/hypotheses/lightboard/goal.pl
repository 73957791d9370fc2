% goal/2: 150 of 496 positives and 1000 of 4960 negatives, seed 0, bias level 0
goal(_,V2) :- V2 = 0, true_step(V3), index(V3).
goal(_,V2) :- V2 = 0, V4 = 7, true_on(V4,_).
goal(_,V2) :- V2 = 0, V3 = 2, true_on(_,V3).
