% legal_mark/4: 60 of 509 positives and 250 of 4819 negatives, seed 0, bias level 2
legal_mark(_,C,D,E) :- true_cell(E,C,2), true_cell(E,D,b), type_pos(C), type_pos(D), type_mark(E), \+ true_cell(C,D,E), type_pos(D), type_pos(D), \+ true_cell(D,D,2), \+ true_cell(2,3,3), \+ true_cell(3,3,b).
legal_mark(_,C,D,E) :- true_cell(E,E,D), true_cell(C,E,2), true_cell(C,D,b), type_pos(E), type_pos(D), type_mark(C), \+ true_cell(E,D,C), type_pos(C), type_pos(E), type_mark(E), \+ true_cell(C,E,E).
legal_mark(_,C,D,E) :- true_cell(E,D,D), true_cell(C,D,b), type_pos(C), type_pos(E), \+ true_cell(C,E,3), true_cell(D,C,b), type_pos(D), type_pos(D), type_mark(E), \+ true_cell(D,D,E).
legal_mark(_,C,D,E) :- true_cell(E,D,C), true_cell(C,D,b), type_pos(E), type_pos(C), type_mark(D), \+ true_cell(E,C,D), type_pos(C), type_pos(C), type_mark(E), \+ true_cell(C,C,E), type_pos(E), type_pos(D), \+ true_cell(E,D,2), type_pos(D), type_pos(D), \+ true_cell(D,D,2).
legal_mark(_,C,D,D) :- true_cell(C,D,b), type_pos(C), type_pos(C), type_mark(D), \+ true_cell(C,C,D), distinct(D,C), \+ true_cell(1,3,3), \+ true_cell(2,3,3).
legal_mark(_,C,D,C) :- true_cell(E,E,C), true_cell(D,D,b), type_pos(C), type_pos(D), type_mark(D), \+ true_cell(C,D,D), type_pos(D), type_pos(C), \+ true_cell(D,C,1), \+ true_cell(3,1,3).
legal_mark(_,C,C,D) :- true_cell(D,D,3), true_cell(1,3,b), type_pos(C), type_pos(C), \+ true_cell(C,C,3), \+ true_cell(2,2,3), \+ true_cell(2,3,1).
legal_mark(_,C,C,D) :- C = 3, true_cell(C,C,b), type_pos(C), type_pos(D), type_mark(D), \+ true_cell(C,D,D), distinct(D,C), \+ true_cell(3,1,b), \+ true_cell(3,2,2).
legal_mark(_,C,D,D) :- true_cell(C,D,b), C = 3, type_pos(C), type_pos(C), type_mark(D), \+ true_cell(C,C,D), true_cell(2,3,b), true_cell(3,1,b), \+ true_cell(3,2,3).
legal_mark(_,C,C,D) :- C = 1, true_cell(C,D,b), true_cell(3,1,b), \+ true_cell(1,1,3).
legal_mark(_,C,D,C) :- D = 1, true_cell(C,D,b), true_cell(C,_,2), type_pos(D), type_pos(D), type_mark(C), \+ true_cell(D,D,C), \+ true_cell(3,2,3).
legal_mark(_,C,C,D) :- C = 3, true_cell(C,D,b), true_cell(C,C,b), distinct(D,C), true_cell(1,1,b).
