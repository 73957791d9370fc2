% terminal/0: 60 of 64 positives and 200 of 226 negatives, seed 0, bias level 2
terminal :- true_cell(1,1,o), true_cell(3,1,b), true_cell(4,1,b), true_cell(4,2,b), true_control(black).
terminal :- true_cell(1,2,o), true_cell(1,3,o).
terminal :- true_cell(4,3,x), true_cell(4,4,x).
terminal :- true_cell(1,3,o), true_cell(2,3,o).
terminal :- succ(B,C), true_cell(B,C,o), type_pos(C), type_pos(B), \+ true_cell(C,B,b), succ(_,B), true_cell(B,B,E), type_pos(C), type_pos(C), type_cell_type(E), \+ true_cell(C,C,E).
terminal :- succ(B,C), true_cell(C,D,x), true_cell(B,D,x).
terminal :- succ(B,C), true_cell(B,C,x), true_cell(C,D,x), D = 1, true_cell(4,1,b).
terminal :- true_cell(1,2,b), true_cell(1,3,b), true_cell(2,4,o), true_cell(3,1,b), true_cell(3,4,b), true_cell(4,1,b).
terminal :- true_cell(4,1,o), true_cell(4,3,x), true_control(white).
terminal :- true_cell(1,4,b), true_cell(2,4,b), true_cell(3,1,x), true_cell(3,2,o), true_control(white).
terminal :- true_cell(1,1,x), true_cell(1,2,x).
terminal :- true_cell(1,4,o), true_cell(2,4,o).
terminal :- true_cell(1,3,o), true_cell(1,4,b), true_cell(2,4,b), true_cell(4,3,b), true_control(black).
terminal :- succ(B,C), true_cell(C,D,o), true_cell(B,E,o), succ(C,E), type_pos(E), type_pos(D), \+ true_cell(E,D,b), type_pos(C), type_pos(C), \+ true_cell(C,C,o).
terminal :- succ(B,C), true_cell(C,D,x), true_cell(D,B,o), B = 2, true_cell(C,C,b).
