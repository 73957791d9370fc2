% goal/2: 60 of 820 positives and 201 of 820 negatives, seed 0, bias level 2
goal(_,C) :- C = 0, true_at(D,D,_), type_pos(D), type_pos(D), \+ true_at(D,D,o).
goal(_,C) :- C = 0, true_at(D,E,_), type_pos(D), type_pos(E), \+ true_at(D,E,o).
goal(_,C) :- C = 100, true_at(D,E,o), true_at(D,E,x).
