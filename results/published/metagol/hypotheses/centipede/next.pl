% next_at/3: 100 of 5442 positives and 450 of 740886 negatives, seed 0, bias level 2
next_at(B,C,D) :- true_at(B,E,D), bullet(D), succ(E,C).
next_at(_,8,C) :- true_at(4,_,C).
next_at(B,C,D) :- does(black,noop), true_at(B,C,D), controls(black,D).
next_at(4,B,x) :- true_at(B,2,c).
next_at(4,7,B) :- true_dir(B,right).
next_at(B,3,C) :- true_at(B,4,C), centipede(C).
next_at(2,1,_) :- true_at(7,_,c).
next_at(_,C,_) :- does(black,fire), true_at(5,C,c).
next_at(_,C,_) :- true_at(7,C,o).
next_at(5,B,C) :- true_at(4,B,C), controls(black,C).
next_at(_,3,C) :- true_at(6,3,C).
next_at(_,5,_) :- true_at(2,5,c).
next_at(4,5,B) :- true_dir(B,right).
next_at(2,2,o) :- does(black,fire).
next_at(2,B,C) :- true_at(1,B,C), centipede(C).
next_at(B,6,C) :- true_at(B,7,C).
next_at(3,4,_) :- does(black,fire).
next_at(7,B,C) :- true_at(8,B,C).
next_at(4,B,C) :- true_at(5,B,C), has_pred(B).
next_at(1,B,C) :- true_at(B,2,C).
next_at(_,C,D) :- does(black,right), true_at(7,C,D).
next_at(_,C,D) :- true_at(C,E,D), true_at(E,C,c).
next_at(1,B,C) :- true_at(2,B,C).
next_at(B,2,C) :- true_at(D,2,C), succ(B,D).
next_at(B,7,c) :- true_at(B,5,_).
next_at(8,B,C) :- true_at(8,D,C), succ(B,D).
next_at(5,2,o).
next_at(2,8,c).
next_at(4,_,_) :- true_at(5,7,c).
next_at(5,B,C) :- true_at(4,B,C), true_dir(C,right).
next_at(_,5,C) :- true_at(6,5,C).
next_at(_,2,o) :- true_at(5,3,_).
next_at(1,5,B) :- true_at(_,6,B).
next_at(2,B,_) :- true_at(3,B,c).
next_at(_,C,_) :- does(black,fire), true_at(7,C,c).
next_at(6,B,o) :- true_at(B,2,_).
next_at(8,5,c).
next_at(5,B,C) :- true_at(6,B,C).
next_at(_,7,C) :- true_at(6,7,C).
% next_dir/2: 100 of 2006 positives and 375 of 22666 negatives, seed 0, bias level 1
next_dir(B,C) :- true_at(4,_,B), true_dir(B,C).
next_dir(B,C) :- true_at(7,_,B), true_dir(B,C).
next_dir(B,left) :- true_at(8,_,B), centipede(B).
next_dir(_,right) :- true_at(4,7,_).
next_dir(B,C) :- true_at(_,1,B), true_dir(B,C).
next_dir(B,C) :- true_at(5,_,B), true_dir(B,C).
next_dir(B,C) :- true_at(1,7,B), true_dir(B,C).
next_dir(B,C) :- true_at(6,_,_), true_dir(B,C).
next_dir(B,C) :- true_at(3,_,B), true_dir(B,C).
next_dir(B,C) :- does(black,noop), true_dir(B,C), is_right(C).
next_dir(B,right) :- true_at(1,4,B), centipede(B).
next_dir(B,C) :- true_at(_,6,B), true_dir(B,C).
next_dir(B,C) :- true_at(2,2,B), true_dir(B,C).
next_dir(B,left) :- true_at(2,4,B).
next_dir(B,right) :- true_at(1,2,B).
