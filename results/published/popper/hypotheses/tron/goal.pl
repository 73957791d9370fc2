% goal/2: 88 of 88 positives and 212 of 212 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, controls(V1,V3), true_at(V4,V5,V3), true_marked(V4,V5).
goal(V1,V2) :- V1 = black, V2 = 100, V4 = 4, true_at(V4,V3,_), true_marked(V4,V3).
goal(V1,V2) :- V1 = black, V2 = 100, V3 = 4, V4 = x, true_at(_,V3,V4).
goal(V1,V2) :- V2 = 100, controls(V1,V3), V3 = o, true_at(V4,V5,V3), succ(V5,V4).
goal(V1,V2) :- V1 = black, V2 = 100, V5 = 4, succ(V4,V3), true_marked(V5,V4), type_int(V5), type_int(V3), \+ true_marked(V5,V3).
goal(V1,V2) :- V2 = 100, controls(V1,V3), V3 = o, true_at(V5,V4,V3), type_int(V5), type_int(V4), \+ true_marked(V5,V4), V4 = 2.
