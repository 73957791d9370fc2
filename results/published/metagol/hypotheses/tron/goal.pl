% goal/2: 88 of 88 positives and 212 of 212 negatives, seed 0, bias level 3
goal(B,0) :- true_at(C,D,E), true_marked(C,D), controls(B,E).
goal(white,100) :- true_at(3,B,o), type_int(B), \+ true_marked(2,B).
