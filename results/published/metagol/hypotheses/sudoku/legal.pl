% legal_mark/6: 100 of 44399 positives and 450 of 511261 negatives, seed 0, bias level 3
legal_mark(robot,B,C,D,E,1) :- true_cell(E,D,3,B,C).
