% next_at/3: 60 of 3986 positives and 200 of 96364 negatives, seed 0, bias level 0
next_at(B,C,D) :- true_at(C,E,_), true_at(C,C,D), succ(E,B).
next_at(B,C,D) :- controls(E,D), does(E,noop), true_at(B,C,D).
next_at(B,C,D) :- does(_,left), true_at(F,C,D), succ(B,F).
next_at(B,C,D) :- does(black,up), true_at(B,E,D), succ(E,C).
next_at(B,C,_) :- does(white,up), true_at(B,E,o), succ(E,C).
next_at(B,C,D) :- true_at(E,_,_), true_at(B,E,D), succ(C,E).
next_at(B,_,D) :- B = 3, does(black,down), true_at(B,_,D).
next_at(B,C,_) :- does(white,down), true_at(B,E,o), succ(C,E).
next_at(_,C,D) :- C = 5, true_at(_,C,D), true_at(2,2,x).
