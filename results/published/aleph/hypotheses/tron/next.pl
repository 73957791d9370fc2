% next_at/3: 60 of 146 positives and 250 of 5704 negatives, seed 0, bias level 1
next_at(B,C,_) :- does(white,right), true_at(E,C,o), succ(E,B).
next_at(B,C,D) :- does(black,right), true_at(E,C,D), succ(E,B).
next_at(B,C,D) :- true_at(B,E,D), true_marked(3,5), succ(E,C).
next_at(B,C,D) :- true_at(B,B,D), succ(C,B).
next_at(B,_,_) :- does(white,left), true_at(3,5,o), true_marked(B,B).
next_at(_,C,_) :- C = 3, does(white,down), true_at(2,4,o).
next_at(B,C,D) :- true_at(B,E,D), true_marked(E,B), succ(E,C).
next_at(B,C,D) :- true_at(B,E,D), true_at(1,4,o), succ(C,E).
next_at(B,_,D) :- does(white,up), true_at(B,_,D), true_at(1,4,o).
next_at(B,C,D) :- true_at(B,E,D), true_marked(C,2), succ(C,E).
next_at(B,C,_) :- does(white,up), true_at(2,4,o), true_marked(B,C).
next_at(B,C,D) :- true_at(_,C,D), true_at(3,1,x), true_marked(B,C).
next_at(_,C,_) :- C = 3, true_at(1,5,o).
next_at(B,C,D) :- does(black,down), true_at(B,_,D), succ(B,C).
next_at(B,B,C) :- C = x, true_at(2,1,x).
next_at(B,B,C) :- true_at(B,D,C), succ(B,D), \+ does(white,up).
% next_marked/2: 60 of 696 positives and 200 of 2229 negatives, seed 0, bias level 0
next_marked(B,C) :- true_marked(B,C).
next_marked(B,C) :- true_at(B,C,_).
