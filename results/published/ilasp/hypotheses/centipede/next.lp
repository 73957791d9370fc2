% next_at/3: 8 of 5442 positives and 100 of 740886 negatives, seed 0, bias level 0
next_at(V0,V1,V2) :- true_at(V0,V1,x), type_obj(V2).
% next_dir/2: 8 of 2006 positives and 100 of 22666 negatives, seed 0, bias level 1
next_dir(V0,right) :- true_at(1,4,V0).
next_dir(V0,V1) :- true_at(4,V2,V0), true_dir(V0,V1).
