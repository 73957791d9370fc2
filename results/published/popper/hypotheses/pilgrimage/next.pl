% next_moves/2: 150 of 273 positives and 1000 of 85319 negatives, seed 0, bias level 0
next_moves(V1,V2) :- succ(V2,V3), true_moves(V1,V3).
next_moves(V1,V2) :- height_score(V3,V2), V3 = 3, does_place_pilgrim_action(V1,_,V3).
% next_phase/2: 150 of 3292 positives and 1000 of 6584 negatives, seed 0, bias level 0
next_phase(V1,V2) :- true_phase(V1,V2), true_pilgrim(V1,_,_).
next_phase(V1,V2) :- V2 = build_terrain, does_raise(V1,_,_).
next_phase(V1,V2) :- V2 = pilgrimage, does_place_pilgrim_action(V1,_,_).
next_phase(V1,V2) :- V2 = place_pilgrim, true_phase(V1,V2), does(V1,_).
