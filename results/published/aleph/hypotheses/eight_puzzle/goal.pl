% goal/2: 166 of 4064 positives and 311 of 292608 negatives, seed 0, bias level 2
goal(_,C) :- C = 0, true_cell(D,E,_), D = 1, type_pos(D), type_pos(E), type_cell_type(E), \+ true_cell(D,E,E).
goal(_,C) :- true_cell(1,1,1), true_cell(1,3,3), scoremap(D,C), D = 26.
