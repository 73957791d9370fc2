% legal/2: 100 of 387 positives and 300 of 2841 negatives, seed 0, bias level 1
legal(blue,noop) :- true_moves(_,8).
legal(B,noop) :- true_pilgrim(_,5,2), true_control(B).
legal(B,noop) :- true_moves(B,_), true_phase(_,build_terrain).
legal(blue,noop) :- true_cell(4,6,5).
legal(B,noop) :- true_builder(B,C,6), true_cell(5,C,4).
% legal_place_pilgrim/3: 100 of 111 positives and 300 of 116097 negatives, seed 0, bias level 0
legal_place_pilgrim(B,C,D) :- true_builder(B,C,D), board_succ(C,D).
% legal_raise/3: 100 of 3207 positives and 450 of 113001 negatives, seed 0, bias level 2
legal_raise(_,C,2) :- true_builder(blue,3,C).
legal_raise(B,C,D) :- true_builder(B,C,D), adjacent(C,D,2,3).
