% next_builder/3: 8 of 9603 positives and 100 of 108909 negatives, seed 0, bias level 1
next_builder(V0,V1,V2) :- does(V0,noop), true_builder(V0,V1,V2).
next_builder(V0,V1,V2) :- does_move(V0,1,V2,V1,2).
next_builder(V0,V1,V2) :- true_builder(V0,V1,V2), true_control(V0).
next_builder(V0,V1,V2) :- true_builder(V0,V1,V2), height_end(V2).
% next_cell/3: 8 of 17693 positives and 100 of 337843 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), true_cell(V1,V0,V2).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), succ(V0,V1).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), succ(V0,V2).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), height_succ(V2,V1).
% next_control/1: 8 of 1646 positives and 100 of 1646 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_moves/2: 8 of 273 positives and 100 of 85319 negatives, seed 0, bias level 1
next_moves(blue,V0) :- true_moves(red,V0).
next_moves(V0,V1) :- succ(V1,V2), true_moves(V0,V2).
% next_phase/2: 8 of 3292 positives and 125 of 6584 negatives, seed 0, bias level 1
next_phase(V0,V1) :- true_phase(V0,V1), not true_control(V0).
% next_pilgrim/3: 8 of 273 positives and 100 of 118239 negatives, seed 0, bias level 0
next_pilgrim(V0,V1,V2) :- does_place_pilgrim_action(V0,V1,V2).
next_pilgrim(V0,V1,V2) :- true_pilgrim(V0,V1,V2).
