% next_at/3: 100 of 146 positives and 300 of 5704 negatives, seed 0, bias level 2
next_at(1,2,B) :- true_at(1,1,B).
next_at(2,1,_) :- does(_,right).
next_at(3,5,B) :- true_at(2,5,B).
next_at(_,2,C) :- true_at(4,1,C).
next_at(_,C,D) :- does(white,up), true_at(C,1,D).
next_at(B,4,C) :- true_at(B,5,C).
next_at(B,C,D) :- true_at(B,2,D), true_at(C,5,_).
next_at(3,B,_) :- true_at(5,B,_).
next_at(B,C,_) :- true_at(3,5,_), true_marked(B,C).
% next_marked/2: 100 of 696 positives and 300 of 2229 negatives, seed 0, bias level 0
next_marked(B,C) :- true_marked(B,C).
next_marked(B,C) :- true_at(B,C,_).
