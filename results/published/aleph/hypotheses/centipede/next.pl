% next_at/3: 60 of 5442 positives and 200 of 740886 negatives, seed 0, bias level 0
next_at(B,C,D) :- true_at(B,E,D), D = o, succ(E,C).
next_at(B,C,D) :- true_at(E,C,D), succ(B,E).
next_at(B,C,_) :- true_at(B,E,_), true_at(6,1,x), succ(C,E).
next_at(B,C,D) :- true_at(E,C,D), succ(E,B).
next_at(B,C,D) :- true_at(B,E,D), D = c, succ(C,E).
next_at(B,C,D) :- true_at(B,C,D), true_at(B,_,o).
% next_dir/2: 60 of 2006 positives and 250 of 22666 negatives, seed 0, bias level 1
next_dir(B,C) :- true_dir(B,C), true_at(D,_,B), D = 4.
next_dir(B,C) :- true_dir(B,C), true_at(D,D,B).
next_dir(B,C) :- true_at(8,4,c), true_dir(B,C).
next_dir(B,C) :- is_right(C), true_at(1,4,c), true_dir(B,_).
next_dir(B,C) :- is_left(C), true_at(8,5,c), true_dir(B,_).
next_dir(B,C) :- true_dir(B,C), true_at(D,_,B), D = 5.
next_dir(B,C) :- true_dir(B,C), true_at(D,_,B), D = 7.
next_dir(B,C) :- true_at(D,_,B), D = 6, true_dir(B,C).
next_dir(B,C) :- true_dir(B,C), true_at(D,_,B), D = 3.
next_dir(B,C) :- true_dir(B,C), true_at(D,_,B), D = 2.
next_dir(B,C) :- is_left(C), true_at(8,7,c), true_dir(B,_).
