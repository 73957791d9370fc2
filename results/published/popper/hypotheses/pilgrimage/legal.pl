% legal_place_pilgrim/3: 111 of 111 positives and 1000 of 116097 negatives, seed 0, bias level 0
legal_place_pilgrim(V1,V2,V3) :- true_builder(V1,V2,V3), true_pilgrim(_,V3,V2).
