% next/1: 98 of 98 positives and 432 of 432 negatives, seed 0, bias level 1
next(V1) :- successor(V2,V1), true(V2).
next(V1) :- true(V1), V1 = q, does(_,V3), V3 = a.
next(V1) :- V1 = p, type_prop(V1), \+ true(V1), does(_,V2), V2 = a.
next(V1) :- V1 = p, true(V1), does(_,V2), V2 = c.
next(V1) :- V1 = r, does(_,V4), V4 = c, V2 = q, true(V2).
next(V1) :- V1 = q, does(_,V4), V4 = b, V2 = p, true(V2).
next(V1) :- V1 = r, true(V1), does(V2,_), V4 = c, type_agent(V2), type_action(V4), \+ does(V2,V4).
next(V1) :- V1 = p, does(_,V3), V3 = b, V2 = q, true(V2).
next(V1) :- V1 = q, does(_,V4), V4 = c, V2 = r, true(V2).
