% legal/2: 60 of 864 positives and 200 of 864 negatives, seed 0, bias level 0
legal(B,_) :- B = red, true_control(green).
legal(B,_) :- B = green, true_control(red).
% legal_mark/4: 60 of 14672 positives and 250 of 95920 negatives, seed 0, bias level 2
legal_mark(B,C,D,E) :- true_cell(4,4,2), true_control(B), type_pos(E), type_pos(D), type_cell_type(E), \+ true_cell(E,D,E), type_pos(C), type_pos(D), type_cell_type(C), \+ true_cell(C,D,C), type_pos(E), type_pos(C), \+ true_cell(E,C,1).
legal_mark(B,_,D,E) :- true_cell(4,2,2), true_cell(4,4,b), true_control(B), type_pos(E), type_pos(D), type_cell_type(D), \+ true_cell(E,D,D), distinct(E,D).
legal_mark(B,C,D,E) :- true_cell(2,4,1), true_cell(3,1,b), true_control(B), type_pos(E), type_pos(D), type_cell_type(E), \+ true_cell(E,D,E), type_pos(C), type_pos(C), type_cell_type(D), \+ true_cell(C,C,D).
legal_mark(B,C,D,E) :- true_cell(D,C,C), true_cell(2,4,b), true_control(B), type_pos(D), type_pos(E), \+ true_cell(D,E,2).
legal_mark(B,C,D,E) :- true_cell(D,C,D), true_cell(4,4,b), true_control(B), input_mark(_,E,E,E), true_cell(_,E,C), true_cell(C,C,b).
legal_mark(B,C,_,E) :- true_cell(1,4,3), true_cell(3,2,b), true_control(B), type_pos(E), type_pos(E), type_cell_type(C), \+ true_cell(E,E,C).
