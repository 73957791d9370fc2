% legal/2: 8 of 387 positives and 100 of 2841 negatives, seed 0, bias level 0
legal(V0,noop) :- true_phase(V0,pilgrimage).
legal(V0,noop) :- true_moves(red,8), type_agent(V0).
legal(V0,noop) :- true_moves(blue,16), type_agent(V0).
% legal_place_pilgrim/3: 8 of 111 positives and 125 of 116097 negatives, seed 0, bias level 2
legal_place_pilgrim(V0,V1,V2) :- true_builder(V0,V1,V2), true_phase(V0,place_pilgrim).
