% legal/2: 60 of 4561 positives and 194 of 1639 negatives, seed 0, bias level 3
legal(_,C) :- true_at(6,6,c), \+ true_at(1,1,x), \+ true_at(8,1,x), type_action(C), \+ is_fire(C).
legal(_,C) :- true_dir(_,right), \+ true_at(1,1,x), \+ true_at(7,1,x), \+ true_at(8,1,x), type_action(C), \+ is_fire(C).
legal(_,C) :- is_dir(C), \+ true_at(1,1,x), \+ true_at(8,1,x).
legal(_,C) :- is_noop(C).
