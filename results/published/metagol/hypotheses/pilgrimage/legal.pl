% legal/2: 100 of 387 positives and 300 of 2841 negatives, seed 0, bias level 1
legal(blue,noop) :- true_moves(_,8).
legal(B,noop) :- true_pilgrim(_,5,2), true_control(B).
legal(B,noop) :- true_moves(B,_), true_phase(_,build_terrain).
legal(blue,noop) :- true_cell(4,6,5).
legal(B,noop) :- true_builder(B,C,6), true_cell(5,C,4).
legal(red,noop) :- true_builder(blue,2,5).
legal(B,noop) :- true_pilgrim(B,_,6).
legal(B,noop) :- true_phase(B,place_pilgrim), type_agent(B), \+ true_control(B).
% legal_move/5: 100 of 5966 positives and 300 of 4177522 negatives, seed 0, bias level 3
legal_move(_,4,3,4,2).
legal_move(_,6,C,D,_) :- true_cell(C,D,3).
legal_move(B,4,_,D,_) :- true_builder(B,6,D).
legal_move(B,C,3,3,D) :- true_builder(B,C,D).
legal_move(blue,5,B,C,D) :- true_cell(B,C,D).
legal_move(B,C,_,E,F) :- true_builder(B,E,C), true_cell(C,F,E).
% legal_place_pilgrim/3: 100 of 111 positives and 525 of 116097 negatives, seed 0, bias level 3
legal_place_pilgrim(B,C,D) :- true_builder(B,C,D), true_control(B), true_phase(B,place_pilgrim).
% legal_raise/3: 100 of 3207 positives and 450 of 113001 negatives, seed 0, bias level 2
legal_raise(_,C,2) :- true_builder(blue,3,C).
legal_raise(B,C,D) :- true_builder(B,C,D), adjacent(C,D,2,3).
legal_raise(B,C,D) :- true_builder(B,C,D), adjacent(C,D,1,6).
