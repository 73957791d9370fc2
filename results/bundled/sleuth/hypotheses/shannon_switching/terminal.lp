terminal :- true_control(short), true_loose(e,A), true_secured(e,_), true_secured(A,_), at_least_true_secured(5), not true_loose(c,_), not true_loose(_,a), not true_secured(s,b).
terminal :- true_control(short), true_loose(d,_), true_secured(e,A), true_secured(_,c), true_secured(B,A), edge(e,B), not true_loose(_,b), not true_loose(_,B), not true_secured(_,b).
terminal :- true_control(short), true_loose(A,b), true_loose(_,B), true_secured(a,B), true_secured(A,_), not true_loose(d,_), not true_loose(c,_), not true_secured(_,e).
terminal :- true_control(short), true_loose(A,B), true_loose(C,D), true_secured(E,F), true_secured(B,_), true_secured(G,B), edge(F,G), edge(C,B), at_least_true_secured(5), D != B, not true_secured(_,A), not true_secured(E,G).
terminal :- true_control(short), true_loose(A,B), true_secured(_,C), true_secured(D,A), true_secured(D,B), edge(C,b), at_least_true_secured(5), not exception.
terminal :- true_control(short), true_secured(s,A), true_secured(B,t), true_secured(B,C), true_secured(_,D), edge(E,A), edge(D,B), A != c, not true_loose(_,B), not true_loose(_,C), not true_loose(E,_), not true_secured(E,c), not condition.
terminal :- true_control(short), true_secured(s,A), true_secured(B,t), true_secured(_,C), true_secured(C,D), edge(D,A), not true_loose(_,B), not true_loose(B,_), not true_secured(D,A).
terminal :- true_control(short), true_secured(e,t), true_secured(A,_), true_secured(B,C), true_secured(B,D), true_secured(C,D), edge(C,A), not true_loose(_,A), not true_secured(D,_).
terminal :- true_control(short), true_secured(e,A), true_secured(a,_), true_secured(B,t), true_secured(_,C), edge(C,B), not true_loose(e,_), not true_loose(_,a), not true_loose(_,B), not true_loose(_,C), not true_secured(f,A), not true_secured(b,c), not exception_2.
terminal :- true_control(short), true_secured(a,d), true_secured(A,B), true_secured(C,_), true_secured(D,E), true_secured(F,G), true_secured(F,H), true_secured(G,H), true_secured(A,I), edge(B,C), edge(E,B), not true_loose(B,_), not true_secured(H,_), not edge(D,I).
terminal :- true_control(short), true_secured(A,c), true_secured(B,a), true_secured(A,C), not true_loose(e,_), not true_loose(a,_), not true_loose(B,_), not edge(B,C).
terminal :- not true_loose(s,_), not true_secured(s,_).
terminal :- not true_loose(_,t), not true_secured(_,t).
terminal :- not true_loose(_,_).
terminal :- true_loose(A,B), true_loose(A,C), true_secured(e,D), true_secured(a,_), true_secured(A,E), true_secured(E,_), true_secured(C,B), not true_loose(_,D).
terminal :- true_loose(A,B), true_loose(C,_), true_secured(D,A), true_secured(D,B), true_secured(C,E), edge(_,D), edge(D,E), count_true_loose(F), F != 5, F != 4, not at_least_true_loose(6).
terminal :- true_loose(A,B), true_secured(C,B), true_secured(A,C), count_true_loose(1).
terminal :- true_secured(s,A), true_secured(B,t), true_secured(C,B), true_secured(_,C), true_secured(A,D), true_secured(D,_).
terminal :- true_secured(s,A), edge(B,A), edge(_,B), not true_loose(s,B), not true_loose(e,_), not true_loose(b,_), not true_loose(_,f), not true_loose(_,d), not true_secured(_,d).
terminal :- true_secured(A,B), true_secured(A,C), true_secured(D,B), true_secured(C,E), true_secured(F,E), true_secured(F,G), edge(f,G), not input_delete(cut,_,D).
exception :- true_loose(a,_), true_loose(_,A), not true_secured(_,A).
exception :- true_secured(_,t), not true_loose(_,d).
condition :- true_loose(A,B), true_secured(B,C), edge(a,B), not true_loose(B,_), not true_secured(A,C).
condition :- true_loose(A,B), true_secured(C,D), edge(f,D), edge(b,A), edge(C,B), not true_loose(_,A).
condition :- true_loose(_,A), edge(A,d), not true_secured(b,_).
exception_2 :- true_loose(A,B), true_secured(C,B), A != f, C != d, not true_secured(A,_).
exception_2 :- not true_secured(_,e).
count_true_secured(N) :- N = #count{ A,B : true_secured(A,B) }.
at_least_true_secured(M) :- count_true_secured(N), M = 0..N.
count_true_loose(N) :- N = #count{ A,B : true_loose(A,B) }.
at_least_true_loose(M) :- count_true_loose(N), M = 0..N.
