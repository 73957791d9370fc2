% legal/2: 150 of 3468 positives and 632 of 632 negatives, seed 0, bias level 1
legal(_,V2) :- V2 = noop.
legal(V1,V2) :- V2 = up, controls(V1,V3), true_at(_,V5,V3), V5 = 1.
legal(V1,V2) :- V2 = up, controls(V1,V3), true_at(_,V5,V3), V5 = 2.
legal(V1,V2) :- V2 = left, controls(V1,V3), true_at(V5,_,V3), V5 = 4.
legal(V1,V2) :- V2 = up, controls(V1,V3), true_at(_,V5,V3), V5 = 4.
legal(V1,V2) :- V2 = down, controls(V1,V3), true_at(_,V4,V3), V4 = 2.
legal(V1,V2) :- V2 = left, controls(V1,V3), true_at(V5,_,V3), V5 = 5.
legal(V1,V2) :- V2 = right, controls(V1,V3), true_at(V5,_,V3), V5 = 4.
legal(V1,V2) :- V2 = right, controls(V1,V3), true_at(V5,_,V3), V5 = 2.
legal(V1,V2) :- V2 = up, controls(V1,V3), true_at(_,V5,V3), V5 = 3.
legal(V1,V2) :- V2 = down, controls(V1,V3), true_at(_,V4,V3), V4 = 4.
legal(V1,V2) :- V2 = down, controls(V1,V3), true_at(_,V4,V3), V4 = 3.
legal(V1,V2) :- V2 = down, controls(V1,V3), true_at(_,V4,V3), V4 = 5.
legal(V1,V2) :- V2 = left, controls(V1,V3), true_at(V5,_,V3), V5 = 2.
legal(V1,V2) :- V2 = right, controls(V1,V3), true_at(V5,_,V3), V5 = 3.
legal(V1,V2) :- V2 = right, controls(V1,V3), true_at(V5,_,V3), V5 = 1.
legal(V1,V2) :- V2 = left, controls(V1,V3), true_at(V5,_,V3), V5 = 3.
