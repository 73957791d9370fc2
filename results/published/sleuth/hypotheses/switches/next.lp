next_at(A,B,C) :- does(_,up), true_at(A,D,x), true_at(A,E,C), succ(E,B), succ(D,E).
next_at(A,B,x) :- does(_,up), true_at(A,C,x), succ(C,B).
next_at(A,B,C) :- does(_,right), true_at(D,B,x), true_at(E,B,C), succ(E,A), succ(D,E).
next_at(A,B,x) :- does(_,right), true_at(C,B,x), succ(C,A).
next_at(A,B,C) :- does(_,left), true_at(D,B,x), true_at(E,B,C), succ(A,E), succ(E,D).
next_at(A,B,x) :- does(_,left), true_at(C,B,x), succ(A,C).
next_at(A,B,C) :- does(_,down), true_at(A,D,x), true_at(A,E,C), succ(B,E), succ(E,D).
next_at(A,B,x) :- does(_,down), true_at(A,C,x), succ(B,C).
next_at(A,B,C) :- true_at(A,B,C), not exception(C), not exception_2(A,B).
next_open(d1,5) :- true_at(3,2,_).
next_open(A,B) :- true_open(A,C), succ(B,C).
next_switch(A,B,C) :- true_switch(A,B,C).
next_target(5,1).
exception(x) :- not does(_,noop).
condition(A,B) :- does(_,up), true_at(A,C,x), succ(C,B).
condition(A,B) :- does(_,right), true_at(C,B,x), succ(C,A).
condition(A,B) :- does(_,down), true_at(A,C,x), succ(B,C).
condition(A,B) :- does(_,left), true_at(C,B,x), succ(A,C).
exception_2(A,B) :- condition(A,B).
