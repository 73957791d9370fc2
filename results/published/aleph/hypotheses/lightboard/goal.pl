% goal/2: 60 of 496 positives and 200 of 4960 negatives, seed 0, bias level 2
goal(_,C) :- C = 0, true_on(_,E), type_pos(E), \+ true_on(E,3), type_pos(E), \+ true_on(E,4).
