terminal :- true_cell(3,2,A), true_cell(3,1,_), true_cell(2,2,_), true_cell(1,1,_), trait(A,dark), not true_cell(4,_,o), not true_cell(_,1,e), not true_held(_), not true_unused(o), not true_unused(i).
terminal :- true_cell(3,1,_), true_cell(1,1,_), not true_cell(1,_,n), not true_cell(_,1,e), not true_held(_), not true_unused(p), not true_unused(o), not true_unused(i), not exception.
terminal :- true_cell(3,A,B), true_cell(2,2,_), true_cell(_,4,c), true_cell(C,A,g), true_cell(A,D,E), true_cell(F,D,B), C != 1, not true_cell(_,F,h), not true_cell(F,_,e), not true_cell(C,_,E), not true_held(_).
terminal :- true_cell(3,A,B), true_cell(2,2,_), true_cell(C,_,p), true_cell(D,A,g), true_cell(_,_,d), true_cell(A,E,F), true_cell(G,E,B), true_cell(C,A,_), true_cell(C,G,H), trait(H,dark), at_least_true_cell(11), at_least_true_unused(2), not true_cell(_,G,a), not true_cell(D,_,F), not true_held(_), not true_unused(o), not true_unused(j).
terminal :- true_cell(3,A,B), true_cell(C,D,k), true_cell(A,A,_), true_cell(D,A,_), trait(B,dark), C != 1, not true_cell(_,3,o), not true_cell(_,3,e), not true_cell(_,3,d), not true_held(_), not true_unused(o), not true_unused(i), not exception_2.
terminal :- true_cell(2,A,_), true_cell(1,2,_), true_cell(_,2,o), true_cell(B,_,n), true_cell(B,A,l), not true_held(_).
terminal :- true_cell(1,3,_), true_cell(A,4,B), true_cell(_,A,o), true_cell(_,_,d), true_control(first), trait(B,hollow), not true_held(_), not true_unused(l), not true_unused(f), not true_unused(b).
terminal :- true_cell(1,2,_), true_cell(A,4,f), true_cell(A,1,d), not true_held(_).
terminal :- true_cell(1,2,A), true_cell(B,4,f), true_cell(_,B,g), trait(A,short), not true_held(_).
terminal :- true_cell(1,2,A), true_cell(B,4,_), true_cell(B,3,C), true_cell(B,2,_), true_cell(B,1,D), trait(C,square), trait(D,short), A != a, not true_cell(_,3,c), not true_cell(_,1,b), not true_held(_), not at_least_true_cell(11).
terminal :- true_cell(1,1,_), true_cell(A,4,m), true_cell(A,1,l), not true_held(_).
terminal :- true_cell(_,4,k), true_cell(A,2,_), true_cell(B,_,p), true_cell(A,_,c), true_cell(B,B,_), not true_cell(_,4,e), not true_held(_), not true_unused(f), not true_unused(d).
terminal :- true_cell(A,4,_), true_cell(A,3,_), true_cell(A,2,B), true_cell(A,1,C), true_cell(D,E,n), true_cell(D,F,_), true_unused(k), trait(C,light), trait(B,light), not true_cell(1,F,_), not true_cell(_,E,a), not true_held(_).
terminal :- true_cell(A,4,_), true_cell(A,2,_), true_cell(A,1,B), true_cell(C,D,n), true_cell(C,_,e), true_cell(_,E,_), true_unused(k), trait(B,light), not true_cell(1,E,_), not true_cell(_,D,a), not true_held(_).
terminal :- true_cell(A,2,_), true_cell(_,B,p), true_cell(_,B,f), true_cell(A,_,c), true_unused(n), not true_held(_).
terminal :- true_cell(A,2,_), true_cell(_,B,p), true_cell(_,_,k), true_cell(A,C,g), true_cell(A,_,c), true_cell(A,B,D), not true_cell(_,C,D), not true_held(_), not true_unused(f).
terminal :- true_cell(A,A,p), true_cell(_,_,g), true_cell(B,C,d), true_cell(_,C,b), true_cell(B,A,_), not true_held(_).
terminal :- true_cell(A,B,o), true_cell(A,_,h), true_cell(_,B,f), not true_held(_), not true_unused(g).
terminal :- true_cell(A,B,n), true_cell(_,B,e), true_cell(A,_,a), not true_held(_), not true_unused(p), not true_unused(h).
terminal :- true_cell(_,A,k), true_cell(A,_,j), true_cell(B,A,i), true_cell(C,D,E), true_cell(C,_,F), true_cell(B,D,G), trait(E,square), trait(G,round), trait(F,dark), not true_held(_).
terminal :- true_cell(A,B,j), true_cell(C,B,i), true_cell(_,C,e), true_cell(A,A,D), true_cell(_,E,D), true_cell(F,E,G), true_cell(F,F,_), trait(G,square), F != A, not true_held(_).
terminal :- true_cell(A,B,h), true_cell(C,D,e), true_cell(E,_,a), true_cell(A,D,_), true_cell(E,D,_), true_cell(C,B,F), true_unused(o), design(F,_,_,_,hollow), not true_cell(_,C,b), not true_held(_), not count_true_unused(7).
terminal :- true_cell(A,B,g), true_cell(C,_,f), true_cell(C,D,d), true_cell(B,C,E), true_cell(A,D,E).
terminal :- true_cell(A,B,n), true_cell(_,C,f), true_cell(_,A,D), true_cell(C,C,E), true_cell(B,C,_), true_control(_), trait(D,square), trait(E,dark), not true_held(_).
terminal :- true_cell(A,4,B), true_cell(A,3,C), true_cell(D,2,_), true_cell(A,1,E), true_cell(D,F,B), true_cell(D,_,E), true_control(_), input_give(_,B), trait(C,square), trait(E,short), E != j, not true_cell(_,2,l), not true_cell(_,F,a), not true_held(_), not at_least_true_cell(11).
terminal :- true_cell(3,1,_), true_cell(1,1,A), true_cell(B,3,_), true_cell(B,2,_), true_cell(B,C,A), not true_cell(1,_,n), not true_cell(_,1,e), not true_cell(_,C,i), not true_held(_), not true_unused(p), not true_unused(i).
exception :- true_cell(A,B,p), true_cell(_,C,_), not true_cell(B,_,o), not true_cell(A,_,a), not true_cell(C,C,_).
exception :- true_cell(A,B,k), true_cell(B,A,_), true_unused(C), trait(C,hollow), not true_cell(_,A,f).
exception :- true_cell(_,_,a), true_unused(c).
exception_2 :- true_cell(2,_,d).
exception_2 :- true_cell(1,_,_), index(A), not true_cell(3,A,_), not true_cell(1,4,j).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
count_true_unused(N) :- N = #count{ A : true_unused(A) }.
at_least_true_unused(M) :- count_true_unused(N), M = 0..N.
