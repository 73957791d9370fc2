% next_cell/3: 60 of 42633 positives and 350 of 351189 negatives, seed 0, bias level 3
next_cell(B,C,D) :- true_cell(B,C,D), type_pos(B), type_pos(C), \+ does_move(robot,B,C), type_pos(B), type_pos(C), \+ true_cell(B,C,b), \+ true_step(50).
% next_step/1: 60 of 4737 positives and 200 of 248087 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
