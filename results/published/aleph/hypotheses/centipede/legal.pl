% legal/2: 60 of 4561 positives and 144 of 1639 negatives, seed 0, bias level 3
legal(_,C) :- true_at(6,6,c), \+ true_at(1,1,x), \+ true_at(8,1,x), type_action(C), \+ is_fire(C).
legal(_,C) :- is_noop(C).
legal(_,C) :- is_dir(C), \+ true_at(1,1,x), \+ true_at(8,1,x).
legal(_,_) :- true_at(5,1,x), true_dir(_,left), \+ true_at(3,7,o), \+ true_at(3,8,o), \+ true_at(4,4,o), \+ true_at(5,3,o), \+ true_at(5,7,o), \+ true_at(6,4,c), \+ true_at(7,2,c).
legal(_,C) :- is_left(C), true_at(8,1,x).
legal(_,_) :- true_at(7,1,x), \+ true_at(1,3,c), \+ true_at(5,4,c), \+ true_at(6,4,c), \+ true_at(6,5,o), \+ true_at(7,7,o).
