% next_builder/3: 100 of 9603 positives and 300 of 108909 negatives, seed 0, bias level 1
next_builder(B,3,C) :- true_builder(B,3,C).
next_builder(B,C,D) :- true_builder(B,4,D), true_builder(B,C,D).
next_builder(B,C,D) :- true_builder(B,C,D), board_succ(C,D).
next_builder(B,C,D) :- does_move(B,C,D,_,_).
next_builder(B,C,D) :- true_builder(B,C,D), true_cell(C,_,D).
next_builder(B,C,D) :- true_builder(B,1,C), true_builder(B,C,D).
next_builder(B,C,D) :- does_move(B,D,C,_,2).
next_builder(B,C,3) :- true_builder(B,3,C).
next_builder(B,C,D) :- true_builder(B,C,1), true_builder(B,C,D).
% next_cell/3: 100 of 17693 positives and 300 of 337843 negatives, seed 0, bias level 1
next_cell(B,C,D) :- true_cell(B,C,D), true_control(red).
next_cell(B,C,D) :- does(_,noop), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), board_succ(D,C).
next_cell(B,C,D) :- true_cell(B,C,D), board_succ(B,C).
next_cell(B,C,D) :- true_cell(B,C,D), board_succ(D,B).
next_cell(B,2,C) :- does_raise(red,B,C).
next_cell(B,3,C) :- true_cell(B,3,C).
next_cell(B,C,D) :- true_cell(B,C,D), height_end(C).
next_cell(B,C,1) :- does_raise(red,B,C).
next_cell(B,C,D) :- true_builder(_,C,B), true_cell(B,C,D).
next_cell(B,1,C) :- true_cell(B,1,C).
next_cell(B,C,D) :- true_cell(D,B,C), board_succ(D,C).
next_cell(B,C,4) :- true_cell(B,C,4).
next_cell(B,C,D) :- does_raise(blue,B,C), board_succ(D,C).
next_cell(B,C,3) :- does_raise(blue,B,C).
next_cell(_,C,_) :- true_pilgrim(_,4,C).
next_cell(B,C,2) :- does_raise(blue,C,B).
next_cell(4,B,C) :- true_cell(C,6,B).
next_cell(B,C,4) :- does_raise(red,B,C).
next_cell(B,C,3) :- does_raise(_,C,B).
% next_control/1: 100 of 1646 positives and 300 of 1646 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_moves/2: 100 of 273 positives and 375 of 85319 negatives, seed 0, bias level 1
next_moves(B,C) :- true_moves(B,D), succ(C,D).
next_moves(B,20) :- does_place_pilgrim_action(B,_,_).
% next_phase/2: 100 of 3292 positives and 300 of 6584 negatives, seed 0, bias level 1
next_phase(B,C) :- does_raise(_,_,_), true_phase(B,C).
next_phase(B,pilgrimage) :- does_place_pilgrim_action(B,_,_).
next_phase(B,C) :- true_phase(B,C), type_agent(B), \+ true_control(B).
next_phase(B,pilgrimage) :- true_moves(B,_).
% next_pilgrim/3: 100 of 273 positives and 525 of 118239 negatives, seed 0, bias level 2
next_pilgrim(B,C,D) :- true_pilgrim(B,C,D), true_builder(B,_,4).
next_pilgrim(B,C,D) :- does(B,noop), true_pilgrim(B,C,D).
next_pilgrim(B,C,D) :- does_place_pilgrim_action(B,C,D).
next_pilgrim(B,C,D) :- does_move(B,C,D,E,F), true_pilgrim(B,E,F).
next_pilgrim(B,C,D) :- true_pilgrim(B,C,D), true_pilgrim(_,_,C).
