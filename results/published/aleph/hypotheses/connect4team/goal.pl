% goal/2: 60 of 5544 positives and 200 of 11088 negatives, seed 0, bias level 2
goal(B,C) :- C = 0, true_cell(_,E,B), type_pos(E), type_pos(E), \+ true_cell(E,E,blue), type_pos(E), type_pos(E), \+ true_cell(E,E,orange), type_pos(E), type_pos(E), \+ true_cell(E,E,red), true_cell(7,2,cyan).
goal(B,C) :- C = 0, true_control(B).
goal(B,C) :- C = 0, true_cell(2,1,red), input_drop(B,D), D = 2, type_pos(D), type_pos(D), \+ true_cell(D,D,blue), type_pos(D), type_pos(D), \+ true_cell(D,D,red).
goal(B,C) :- C = 0, true_cell(5,1,blue), input_drop(B,D), D = 2, type_pos(D), type_pos(D), \+ true_cell(D,D,cyan), type_pos(D), type_pos(D), \+ true_cell(D,D,orange).
goal(_,C) :- C = 0, true_cell(6,1,orange), \+ true_control(red).
