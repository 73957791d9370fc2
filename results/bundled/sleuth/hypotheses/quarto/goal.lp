goal(A,50) :- type_agent(A), not true_cell(3,2,_), not true_cell(2,2,_), not true_cell(1,1,_).
goal(A,50) :- type_agent(A), true_cell(4,1,_), true_unused(k), not true_cell(4,4,p), not true_cell(1,4,f), not true_cell(_,4,n), not true_cell(_,1,j), not exception.
goal(A,50) :- type_agent(A), true_cell(3,1,B), true_cell(2,4,_), true_cell(C,D,e), true_cell(C,_,E), true_unused(F), design(F,G,light,_,_), design(B,G,_,H,_), trait(E,H), not true_cell(4,_,g), not true_cell(1,_,n), not true_cell(_,4,l), not true_cell(_,3,e), not true_cell(_,1,j), not true_cell(D,_,j).
goal(A,50) :- type_agent(A), true_cell(3,1,B), true_cell(C,D,n), true_cell(D,D,E), trait(E,hollow), not true_cell(3,3,p), not true_cell(_,3,e), not true_cell(_,3,E), not true_cell(_,1,j), not true_cell(C,_,m), not true_cell(C,_,e), not true_cell(D,C,d), not true_cell(C,D,B).
goal(A,50) :- type_agent(A), true_cell(3,1,B), true_cell(C,_,m), true_cell(_,D,b), true_cell(C,D,_), true_unused(E), design(E,F,light,_,_), design(B,F,_,_,_), E != i, not true_cell(4,_,g), not true_cell(_,3,n), not true_cell(_,3,e), not true_cell(_,1,j), not true_cell(C,_,f).
goal(A,50) :- type_agent(A), true_cell(3,1,B), true_cell(C,D,m), true_unused(E), design(E,F,light,_,_), design(B,F,_,_,_), E != i, not true_cell(4,_,g), not true_cell(1,_,n), not true_cell(_,3,n), not true_cell(_,3,e), not true_cell(_,D,j), not true_cell(C,_,j), not true_cell(C,_,f).
goal(A,50) :- type_agent(A), true_cell(3,1,B), true_cell(_,C,B), true_cell(_,D,_), true_unused(e), at_least_true_cell(8), not true_cell(_,3,n), not true_cell(_,C,j), not true_cell(C,D,_), not count_true_cell(11).
goal(A,50) :- type_agent(A), true_cell(3,1,_), true_unused(k), not true_cell(4,3,m), not true_cell(4,_,g), not true_cell(_,3,n), not true_cell(_,3,e), not true_cell(_,1,j).
goal(A,50) :- type_agent(A), true_cell(2,_,B), true_cell(C,4,p), true_cell(D,_,_), not true_cell(2,D,_), not true_cell(C,_,B), not true_unused(h), not count_true_cell(13).
goal(A,50) :- type_agent(A), true_cell(2,_,_), true_unused(o), true_unused(n), true_unused(c).
goal(A,50) :- type_agent(A), true_cell(1,_,_), true_unused(p), true_unused(f), not true_cell(3,_,g), not true_cell(_,4,k), not true_cell(_,3,i).
goal(A,50) :- type_agent(A), true_cell(B,1,_), true_cell(_,_,m), true_cell(_,_,e), true_unused(C), design(C,_,light,_,_), not true_cell(4,_,g), not true_cell(1,_,n), not true_cell(_,1,j), not true_cell(_,B,e), not exception_3.
goal(A,50) :- type_agent(A), true_cell(B,C,m), true_cell(B,D,E), true_unused(F), design(F,G,light,_,_), design(E,G,_,_,_), at_least_true_cell(8), C != B, not true_cell(4,_,g), not true_cell(1,_,n), not true_cell(_,3,e), not true_cell(_,1,j), not true_cell(_,C,l), not true_cell(_,C,e), not true_cell(B,_,n), not true_cell(D,D,_).
goal(A,50) :- type_agent(A), true_cell(B,C,k), true_cell(_,C,h), true_cell(D,C,_), not true_cell(_,B,c), not true_cell(C,D,_).
goal(A,50) :- type_agent(A), true_cell(B,_,i), true_cell(_,C,D), true_cell(_,E,D), true_cell(B,E,F), true_unused(G), design(G,_,light,_,_), trait(F,dark), G != d, not true_cell(4,_,g), not true_cell(_,3,e), not true_cell(B,_,n), not true_cell(C,C,_).
goal(A,50) :- type_agent(A), true_cell(_,_,g), true_unused(h), true_unused(b), not true_cell(4,_,i), not true_cell(3,_,g).
goal(A,50) :- type_agent(A), true_cell(B,_,f), true_cell(B,C,a), not true_cell(_,C,m), not true_cell(B,B,_).
goal(A,50) :- type_agent(A), true_cell(_,_,f), true_unused(h), true_unused(b), not true_cell(3,_,g), not true_cell(2,_,o).
goal(A,50) :- type_agent(A), true_cell(_,B,_), true_unused(h), at_least_true_unused(7), not true_cell(3,B,_), not true_cell(1,_,k), not true_cell(_,4,g).
goal(A,50) :- type_agent(A), true_cell(B,C,_), at_least_true_unused(7), not true_cell(4,1,_), not true_cell(3,C,_), not true_cell(B,2,_).
goal(A,50) :- type_agent(A), true_control(second), true_unused(f), not true_cell(4,2,a), not true_cell(3,1,_).
goal(A,100) :- true_control(A), has_other_value(_).
goal(A,50) :- type_agent(A), true_held(_).
goal(A,50) :- type_agent(A), true_unused(p), not true_cell(3,2,_), not true_cell(2,2,_).
goal(A,50) :- type_agent(A), true_unused(o), true_unused(n), true_unused(d), not true_cell(_,4,k).
goal(A,50) :- type_agent(A), true_unused(l), true_unused(j), true_unused(g), not true_cell(_,1,a).
goal(A,50) :- type_agent(A), true_unused(i), true_unused(f), true_unused(d).
goal(A,50) :- type_agent(A), true_unused(c), not true_cell(3,4,n), not true_cell(3,1,_), not true_cell(3,_,h), not true_cell(2,4,g).
goal(A,0) :- type_agent(A), has_other_value(_), not true_control(A).
exception_2 :- true_cell(1,1,_), true_control(first).
exception_2 :- true_cell(_,A,f), not true_cell(_,A,n), not true_cell(_,A,g).
exception :- not exception_2.
exception_3 :- true_cell(2,_,o).
exception_3 :- true_cell(2,A,_), true_cell(B,3,_), true_cell(B,A,e), true_cell(B,C,D), trait(D,round), C != A, not true_cell(1,_,d).
exception_3 :- true_cell(_,_,n), true_control(second), not true_unused(j).
has_other_value(A) :- true_cell(B,C,g), true_cell(C,_,e), true_cell(B,_,c), true_control(A), not true_held(_), not at_least_true_unused(6).
has_other_value(A) :- true_cell(_,B,g), true_cell(C,B,f), true_cell(D,_,c), true_cell(C,_,a), true_cell(D,B,_), true_control(A), not true_held(_).
has_other_value(A) :- true_cell(B,C,b), true_cell(B,_,b), true_cell(C,_,a), true_control(A), not true_unused(_), not at_least_true_unused(6).
has_other_value(A) :- type_agent(A), true_cell(_,B,o), true_cell(_,_,i), true_cell(_,C,g), true_cell(D,E,f), true_cell(F,G,c), true_cell(D,B,_), true_cell(F,C,H), true_cell(F,E,_), trait(H,tall), at_least_true_cell(12), not true_cell(_,E,n), not true_cell(_,G,d), not true_cell(C,_,m), not true_control(A), not true_held(_).
has_other_value(A) :- type_agent(A), true_cell(_,B,o), true_cell(C,D,g), true_cell(E,F,f), true_cell(G,H,c), true_cell(E,B,I), true_cell(G,D,J), true_cell(G,F,_), true_cell(C,F,K), trait(J,tall), at_least_true_cell(12), I != p, not true_cell(_,F,n), not true_cell(_,H,d), not true_cell(G,H,K), not true_control(A), not true_held(_).
has_other_value(A) :- type_agent(A), true_cell(_,B,p), true_cell(_,B,o), true_cell(_,C,f), true_cell(_,_,c), at_least_true_cell(12), not true_cell(_,C,m), not true_control(A), not true_held(_), not true_unused(g).
has_other_value(A) :- type_agent(A), true_cell(B,C,p), true_cell(_,C,o), true_cell(D,_,f), true_cell(E,_,c), true_cell(D,C,F), at_least_true_cell(12), not true_cell(B,E,F), not true_control(A), not true_held(_).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
count_true_unused(N) :- N = #count{ A : true_unused(A) }.
at_least_true_unused(M) :- count_true_unused(N), M = 0..N.
