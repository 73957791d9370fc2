terminal :- line(_,_,_).
line(A,B,C) :- true_mark(A,B,1,D,C), true_mark(A,B,2,D,C), true_mark(A,B,3,D,C).
line(A,B,C) :- true_mark(A,B,D,1,C), true_mark(A,B,D,2,C), true_mark(A,B,D,3,C).
line(A,B,C) :- true_mark(A,B,1,1,C), true_mark(A,B,2,2,C), true_mark(A,B,3,3,C).
line(A,B,C) :- true_mark(A,B,1,3,C), true_mark(A,B,2,2,C), true_mark(A,B,3,1,C).
