% goal/2: 100 of 820 positives and 300 of 820 negatives, seed 0, bias level 2
goal(_,0) :- true_at(C,D,_), type_pos(C), type_pos(D), \+ true_at(C,D,x).
goal(_,100) :- true_at(C,D,o), true_at(C,D,x).
