next_at(A,B,C) :- does(D,up), true_at(A,E,C), controls(D,C), succ(E,B).
next_at(A,B,C) :- does(D,right), true_at(E,B,C), controls(D,C), succ(E,A).
next_at(A,B,C) :- does(D,noop), true_at(A,B,C), controls(D,C).
next_at(A,B,C) :- does(D,left), true_at(E,B,C), controls(D,C), succ(A,E).
next_at(A,B,C) :- does(D,down), true_at(A,E,C), controls(D,C), succ(B,E).
