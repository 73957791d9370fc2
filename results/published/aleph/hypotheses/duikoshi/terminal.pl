% terminal/0: 60 of 69 positives and 200 of 795 negatives, seed 0, bias level 2
terminal :- index(B), true_cell(B,C,4), true_cell(C,C,3), true_cell(B,D,3), type_pos(D), type_pos(D), \+ true_cell(D,D,b), true_cell(3,4,1).
terminal :- true_cell(2,2,1), true_cell(3,1,1).
terminal :- index(B), true_cell(B,B,3), true_cell(B,_,4), true_cell(B,D,1), true_cell(D,D,4), type_pos(D), type_pos(B), type_cell_type(D), \+ true_cell(D,B,D).
terminal :- index(B), true_cell(B,B,2), B = 2, true_cell(B,_,1), true_cell(1,1,2), true_control(red).
terminal :- index(B), true_cell(B,B,4), B = 4, true_cell(B,C,3), type_pos(C), type_pos(B), \+ true_cell(C,B,b), true_control(red).
terminal :- index(B), true_cell(B,B,4), true_cell(1,2,3), true_cell(3,1,1).
terminal :- true_cell(1,3,2), true_cell(4,3,3), true_control(red).
terminal :- index(B), true_cell(B,C,4), true_cell(C,B,3), true_cell(B,_,1), true_cell(2,3,2), true_cell(4,3,3).
