% goal/2: 60 of 774 positives and 214 of 1548 negatives, seed 0, bias level 3
goal(_,C) :- C = 50, true_cell(D,E,b), type_pos(E), type_pos(E), \+ true_cell(E,E,o), distinct(D,E), true_cell(D,F,b), type_pos(F), type_pos(F), \+ true_cell(F,F,x), type_pos(E), type_pos(F), \+ true_cell(E,F,x), distinct(F,D), \+ true_cell(2,2,x).
goal(_,C) :- C = 50, true_control(white), \+ true_cell(1,3,o), \+ true_cell(2,3,b), \+ true_cell(3,1,b), \+ true_cell(3,2,o), \+ true_cell(3,3,b).
