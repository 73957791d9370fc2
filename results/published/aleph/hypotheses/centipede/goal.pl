% goal/2: 60 of 1550 positives and 204 of 15500 negatives, seed 0, bias level 1
goal(_,C) :- C = 10, true_dir(D,_), true_at(_,G,D), has_pred(G).
goal(_,C) :- C = 0, true_at(1,1,c).
goal(_,C) :- centipede(D), type_obj(D), \+ true_dir(D,left), type_obj(D), \+ true_dir(D,right), C = 100.
