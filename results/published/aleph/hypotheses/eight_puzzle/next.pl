% next_cell/3: 60 of 42633 positives and 300 of 351189 negatives, seed 0, bias level 2
next_cell(B,C,D) :- true_cell(B,C,D), type_pos(B), type_pos(C), \+ does_move(robot,B,C), type_pos(B), type_pos(C), \+ true_cell(B,C,b), true_step(E), successor(E,_).
next_cell(B,C,D) :- true_cell(1,3,b), true_cell(3,2,1), type_pos(B), type_pos(C), type_cell_type(B), \+ true_cell(B,C,B), type_pos(B), type_pos(B), type_cell_type(D), \+ true_cell(B,B,D), type_pos(C), type_pos(C), \+ true_cell(C,C,6), type_pos(C), type_pos(B), \+ true_cell(C,B,7).
next_cell(B,C,_) :- true_cell(B,B,2), true_cell(3,1,5), type_pos(C), type_pos(C), \+ does_move(robot,C,C), \+ does_move(robot,1,2), \+ does_move(robot,2,1).
% next_step/1: 60 of 4737 positives and 200 of 248087 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
