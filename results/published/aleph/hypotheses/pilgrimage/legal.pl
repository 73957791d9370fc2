% legal/2: 60 of 387 positives and 250 of 2841 negatives, seed 0, bias level 1
legal(_,_) :- true_moves(D,8), true_pilgrim(D,_,5).
legal(_,_) :- true_moves(blue,_), true_pilgrim(_,F,2), true_cell(F,F,_).
legal(B,_) :- type_agent(B), \+ true_control(B), type_agent(B), \+ true_phase(B,build_terrain).
legal(B,_) :- B = red, true_builder(blue,6,4), true_builder(red,2,5).
legal(B,_) :- true_pilgrim(B,D,_), true_builder(B,D,_), height_succ(D,_).
legal(B,_) :- true_builder(red,1,4), true_builder(red,5,2), true_control(B).
% legal_move/5: 60 of 5966 positives and 200 of 4177522 negatives, seed 0, bias level 0
legal_move(B,C,D,C,E) :- true_builder(B,C,E), board_succ(E,D).
legal_move(B,_,D,E,D) :- true_builder(B,E,D), true_builder(blue,5,5).
legal_move(B,_,D,E,D) :- true_builder(B,E,D), true_builder(_,D,1).
legal_move(B,C,D,E,D) :- true_builder(B,E,D), true_builder(blue,C,E).
legal_move(B,C,D,E,D) :- true_builder(B,E,D), true_cell(D,C,E).
legal_move(B,C,_,C,E) :- true_builder(B,C,E), true_builder(blue,4,6).
legal_move(B,C,D,C,E) :- true_builder(B,C,E), true_cell(_,D,C).
legal_move(B,C,D,C,E) :- true_builder(B,C,E), true_cell(D,E,2).
% legal_place_pilgrim/3: 60 of 111 positives and 300 of 116097 negatives, seed 0, bias level 1
legal_place_pilgrim(B,C,D) :- true_builder(B,C,D), true_control(B), true_phase(B,place_pilgrim).
% legal_raise/3: 60 of 3207 positives and 250 of 113001 negatives, seed 0, bias level 1
legal_raise(B,C,D) :- true_builder(B,C,D), true_control(B), B = red.
legal_raise(B,C,D) :- true_builder(blue,C,D), true_builder(B,C,4), true_control(blue).
legal_raise(B,C,D) :- true_builder(B,C,D), true_builder(blue,5,6), true_control(B).
legal_raise(B,C,D) :- true_builder(B,C,D), true_builder(red,_,D), true_control(B).
legal_raise(B,C,D) :- true_builder(B,D,5), true_builder(B,C,3), B = blue.
legal_raise(_,C,D) :- true_builder(blue,5,3), true_cell(C,D,3), true_cell(C,C,1).
legal_raise(B,C,D) :- true_builder(blue,C,D), true_builder(red,1,5), true_control(B).
