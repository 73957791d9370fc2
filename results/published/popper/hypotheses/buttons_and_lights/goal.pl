% goal/2: 22 of 22 positives and 22 of 22 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 0, V3 = p, type_prop(V3), \+ true(V3).
goal(_,V2) :- V2 = 0, V3 = q, type_prop(V3), \+ true(V3).
goal(_,V2) :- V2 = 0, V3 = 7, type_prop(V3), \+ true(V3).
