% legal/2: 150 of 471 positives and 129 of 129 negatives, seed 0, bias level 1
legal(_,V2) :- V2 = up, true_marked(V3,V4), type_int(V3), type_int(V4), distinct(V3,V4), true_marked(V4,V3).
legal(V1,V2) :- V2 = left, controls(V1,V3), true_at(V4,_,V3), V4 = 4.
legal(_,V2) :- V2 = right, V3 = 1, true_at(V3,V4,_), true_marked(V4,V3).
legal(V1,V2) :- V1 = white, V2 = down, V4 = 5, true_at(_,V4,_).
legal(_,V2) :- V2 = right, true_at(V3,V4,_), true_marked(V3,V4), succ(V3,V4).
legal(V1,V2) :- V1 = white, V2 = down, V3 = 4, true_at(V3,_,_).
legal(V1,V2) :- V2 = down, controls(V1,V3), true_at(_,V5,V3), V5 = 2.
legal(V1,V2) :- V2 = up, V1 = black, V4 = 5, true_at(_,V4,_).
legal(_,V2) :- V2 = up, V3 = 3, succ(V3,V4), true_at(V3,V4,_).
legal(_,V2) :- V2 = down, V4 = 4, V5 = x, true_at(_,V4,V5).
legal(V1,V2) :- V1 = white, V2 = up, V4 = 4, true_at(_,V4,_).
legal(V1,V2) :- V1 = white, V2 = down, true_at(V3,V4,_), true_marked(V4,V3).
legal(V1,V2) :- V2 = up, controls(V1,V3), true_at(V4,V5,V3), true_marked(V5,V4).
legal(V1,V2) :- V2 = left, controls(V1,V3), true_at(V4,_,V3), V4 = 3.
legal(_,V2) :- V2 = right, V3 = 4, V5 = x, true_at(V3,_,V5).
legal(V1,V2) :- V2 = right, controls(V1,V3), true_at(V4,V5,V3), type_int(V5), type_int(V4), \+ true_marked(V5,V4), V5 = 2.
legal(V1,V2) :- V2 = down, controls(V1,V3), true_at(V5,V4,V3), V5 = 1, V4 = 3.
legal(V1,_) :- V1 = black, V3 = 1, V4 = 5, true_marked(V3,V4), true_at(V3,V4,_).
legal(V1,V2) :- V1 = white, V2 = right, V3 = 1, true_at(V3,V4,_), type_int(V3), type_int(V4), \+ true_marked(V3,V4).
legal(_,V2) :- V2 = left, V4 = 1, true_at(V3,V4,_), type_int(V3), type_int(V4), \+ true_marked(V3,V4), true_marked(V4,V3).
legal(_,V2) :- V2 = right, V3 = 2, true_at(V3,V4,_), true_marked(V3,V4), type_int(V3), type_int(V4), distinct(V3,V4).
legal(V1,V2) :- V2 = left, controls(V1,V3), true_at(V4,V5,V3), true_marked(V4,V5), V4 = 2.
legal(V1,V2) :- V1 = white, V2 = up, V4 = 3, V5 = o, true_at(_,V4,V5).
legal(V1,V2) :- V2 = up, controls(V1,V3), true_at(V4,V5,V3), V5 = 2, V4 = 1.
legal(V1,V2) :- V1 = white, V2 = left, V3 = 3, V4 = 5, true_marked(V3,V4).
