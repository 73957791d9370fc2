% next_builder/3: 60 of 9603 positives and 200 of 108909 negatives, seed 0, bias level 0
next_builder(B,C,D) :- true_builder(B,C,D), height_succ(C,_).
next_builder(B,C,D) :- true_builder(B,C,D), true_builder(red,2,5).
next_builder(B,C,D) :- true_builder(B,C,D), true_builder(B,D,C).
next_builder(B,C,D) :- does_move(B,C,D,C,_).
next_builder(B,C,D) :- does_move(B,C,D,_,D).
next_builder(B,C,D) :- true_builder(B,C,D), D = 4.
% next_cell/3: 60 of 17693 positives and 200 of 337843 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(B,_,5).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(D,B,_).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(D,_,1).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(2,5,1).
next_cell(B,_,D) :- true_builder(red,D,D), true_cell(B,B,1).
next_cell(B,_,_) :- does_move(blue,_,B,_,B), B = 3.
% next_control/1: 60 of 1646 positives and 200 of 1646 negatives, seed 0, bias level 0
next_control(B) :- B = blue, true_control(red).
next_control(B) :- B = red, true_control(blue).
% next_moves/2: 60 of 273 positives and 200 of 85319 negatives, seed 0, bias level 0
next_moves(B,C) :- true_moves(B,D), succ(C,D).
next_moves(B,C) :- C = 20, does_place_pilgrim_action(B,_,_).
% next_phase/2: 60 of 3292 positives and 225 of 6584 negatives, seed 0, bias level 1
next_phase(B,C) :- true_phase(B,C), type_agent(B), \+ does(B,noop), type_agent(B), \+ true_phase(B,place_pilgrim).
next_phase(B,C) :- C = pilgrimage, true_control(B), type_agent(B), \+ true_phase(B,build_terrain).
next_phase(B,C) :- true_phase(B,C), type_agent(B), \+ true_control(B).
next_phase(B,C) :- C = place_pilgrim, does(B,_), does_move(_,_,G,_,G).
next_phase(_,C) :- does(blue,_), true_builder(blue,5,5), true_phase(blue,C).
% next_pilgrim/3: 60 of 273 positives and 200 of 118239 negatives, seed 0, bias level 0
next_pilgrim(B,C,D) :- true_pilgrim(B,C,D).
next_pilgrim(B,C,D) :- does_place_pilgrim_action(B,C,D).
next_pilgrim(B,C,D) :- does_move(B,C,D,_,3).
