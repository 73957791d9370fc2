% next_at/3: 100 of 3986 positives and 450 of 96364 negatives, seed 0, bias level 3
next_at(B,C,D) :- true_at(C,E,D), true_at(E,C,x), succ(B,C).
next_at(B,C,D) :- does(E,noop), true_at(B,C,D), controls(E,D).
next_at(_,C,D) :- true_at(2,C,D), true_at(4,5,o).
next_at(B,C,D) :- does(white,up), true_at(B,E,D), succ(E,C).
next_at(2,1,o) :- does(white,right).
next_at(_,2,_) :- true_at(4,3,x).
next_at(5,B,C) :- true_at(4,B,C), true_at(B,3,_).
next_at(B,1,C) :- does(_,down), true_at(B,2,C).
next_at(1,B,C) :- does(white,left), true_at(2,B,C).
next_at(5,3,_) :- does(black,down).
next_at(B,C,D) :- true_at(B,5,D), true_at(C,1,x).
next_at(_,5,_) :- true_at(4,4,x).
next_at(B,C,o) :- true_at(B,C,x), true_at(_,C,o).
next_at(3,2,x) :- does(_,right).
next_at(1,2,o) :- does(white,down).
next_at(_,C,D) :- true_at(C,4,D), true_at(_,5,o).
next_at(B,_,D) :- true_at(4,B,D), true_at(B,2,x).
next_at(2,B,C) :- does(black,left), true_at(1,B,C).
next_at(2,4,B) :- true_at(2,5,B).
next_at(B,C,o) :- true_at(B,5,x), succ(C,B).
next_at(5,5,_) :- true_at(2,2,_).
next_at(_,1,C) :- true_at(4,1,C).
next_at(2,3,B) :- true_at(1,3,B).
next_at(B,4,C) :- does(_,down), true_at(B,5,C).
next_at(B,C,D) :- true_at(1,B,x), true_at(2,C,D).
next_at(5,4,x) :- does(black,up).
next_at(2,3,_) :- true_at(4,1,_).
next_at(4,_,x) :- true_at(3,4,o).
next_at(5,2,x) :- does(black,up).
next_at(4,B,C) :- does(_,down), true_at(5,B,C).
next_at(_,2,_) :- true_at(5,3,o).
next_at(B,C,D) :- true_at(C,E,o), true_at(_,B,D), succ(B,E).
next_at(B,5,o) :- true_at(B,1,_).
next_at(3,_,_) :- true_at(4,5,x).
next_at(3,B,C) :- does(_,right), true_at(2,B,C).
next_at(2,4,o) :- does(black,down).
next_at(4,B,_) :- true_at(5,B,x).
next_at(B,C,o) :- true_at(B,5,x), succ(B,C).
next_at(2,1,B) :- true_at(3,1,B).
next_at(4,B,C) :- true_at(3,B,C), true_at(B,5,_).
next_at(B,_,D) :- true_at(B,2,D), true_at(B,5,_).
next_at(_,C,D) :- true_at(2,C,x), true_at(4,C,D).
next_at(4,5,B) :- true_at(3,5,B).
next_at(2,_,_) :- true_at(1,5,x).
next_at(2,B,o) :- true_at(B,3,_).
next_at(B,3,o) :- true_at(5,B,x).
next_at(_,5,_) :- true_at(2,5,x).
next_at(5,3,B) :- true_at(5,2,B).
next_at(4,4,B) :- true_at(3,4,B).
