% legal/2: 150 of 387 positives and 1001 of 2841 negatives, seed 0, bias level 1
legal(V1,_) :- true_pilgrim(V1,V4,_), V4 = 1.
legal(V1,_) :- true_pilgrim(V1,_,V4), V4 = 6.
legal(V1,_) :- true_pilgrim(V1,V4,V3), true_builder(_,V3,V4).
legal(V1,_) :- type_agent(V1), \+ true_control(V1), true_moves(V1,_).
legal(V1,_) :- true_pilgrim(V1,V3,V5), succ(V3,V4), true_builder(V1,V4,V5).
legal(V1,_) :- true_pilgrim(V1,V5,V4), true_cell(V4,V5,V3), true_builder(V1,V4,V3).
legal(V1,_) :- true_pilgrim(V1,V5,V4), succ(V4,V3), true_cell(V4,V5,V3).
legal(V1,_) :- true_pilgrim(V1,V3,V4), V4 = 2, true_cell(V4,_,V3).
% legal_place_pilgrim/3: 111 of 111 positives and 1000 of 116097 negatives, seed 0, bias level 0
legal_place_pilgrim(V1,V2,V3) :- true_builder(V1,V2,V3), true_pilgrim(_,V3,V2).
legal_place_pilgrim(_,V2,V3) :- height_succ(V2,V4), true_builder(V5,V3,V4), true_pilgrim(V5,V4,V3).
