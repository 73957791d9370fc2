goal(short,100) :- not true_loose(_,_).
goal(A,0) :- true_control(A).
goal(A,0) :- type_agent(A), true_loose(s,_), true_loose(e,_), true_loose(B,C), true_loose(D,C), true_secured(E,t), at_least_true_loose(5), D != B, not true_secured(_,E).
goal(A,0) :- type_agent(A), true_loose(s,B), true_loose(d,C), true_loose(a,_), true_loose(_,d), not true_secured(_,C), not true_secured(_,B).
goal(A,0) :- type_agent(A), true_loose(s,_), true_loose(_,t), not true_secured(s,_), not true_secured(e,t).
goal(A,0) :- type_agent(A), true_loose(s,B), true_loose(_,t), not true_secured(s,_), not input_delete(A,b,B).
goal(A,0) :- type_agent(A), true_loose(s,_), true_loose(_,t), true_loose(_,e), not true_secured(s,_).
goal(A,0) :- type_agent(A), true_loose(s,_), true_loose(_,t), true_loose(_,e), not true_secured(_,t).
goal(A,0) :- type_agent(A), true_loose(s,_), true_loose(B,C), true_loose(D,C), true_secured(E,t), at_least_true_loose(5), D != B, not true_loose(b,C), not true_secured(_,E).
goal(A,0) :- type_agent(A), true_loose(f,B), true_loose(C,D), true_loose(E,C), true_loose(E,F), true_secured(C,_), true_secured(E,_), edge(C,e), not true_secured(_,D), not true_secured(_,F), not true_secured(D,f), not input_secure(A,E,B).
goal(A,0) :- type_agent(A), true_loose(e,B), true_loose(C,b), true_secured(e,D), true_secured(E,F), true_secured(_,G), edge(E,d), G != F, not true_loose(_,F), not true_loose(_,G), not true_loose(F,f), not true_loose(E,D), not edge(C,G), not input_secure(A,s,D), not input_secure(A,B,F).
goal(A,0) :- type_agent(A), true_loose(e,_), true_loose(B,C), true_loose(B,D), true_secured(C,E), true_secured(B,F), true_secured(G,H), true_secured(I,E), edge(C,e), edge(G,a), not true_secured(_,D), not true_secured(C,H), not edge(d,F), not input_secure(A,G,I).
goal(A,0) :- type_agent(A), true_loose(e,_), true_loose(B,C), true_loose(B,D), true_secured(C,E), true_secured(B,F), true_secured(_,G), edge(C,e), edge(G,E), edge(H,G), edge(H,F), not true_loose(_,E), not true_secured(_,D).
goal(A,0) :- type_agent(A), true_loose(d,B), true_loose(a,_), true_loose(C,d), true_loose(C,D), true_secured(s,_), not true_secured(_,B), not true_secured(B,f), not true_secured(D,e).
goal(A,0) :- type_agent(A), true_loose(d,B), true_loose(C,_), true_secured(f,B), true_secured(_,C), not condition(A).
goal(A,0) :- type_agent(A), true_loose(d,_), true_loose(B,_), true_secured(C,B), true_secured(_,C), at_least_true_secured(5), not true_loose(_,B), not condition(A).
goal(A,0) :- type_agent(A), true_loose(c,B), true_loose(_,a), not true_secured(s,_), not input_delete(A,b,B).
goal(A,0) :- type_agent(A), true_loose(c,_), true_loose(B,C), true_loose(B,D), true_secured(C,_), true_secured(B,_), edge(b,C), not true_secured(_,D), not exception.
goal(A,0) :- type_agent(A), true_loose(c,_), true_loose(B,C), true_secured(B,_), edge(e,C), not true_secured(_,C), not exception_2.
goal(A,0) :- type_agent(A), true_loose(c,_), true_loose(B,C), true_secured(B,_), edge(e,C), not true_secured(_,C), not exception_3(A).
goal(A,0) :- type_agent(A), true_loose(b,B), true_loose(_,t), true_loose(C,D), true_secured(s,C), B != c, D != B, not edge(s,D).
goal(A,0) :- type_agent(A), true_loose(b,_), true_loose(B,t), true_loose(C,_), true_secured(s,C), true_secured(_,B), not true_secured(C,_).
goal(A,0) :- type_agent(A), true_loose(b,B), true_loose(_,e), not true_secured(s,_), not input_delete(A,b,B).
goal(A,0) :- type_agent(A), true_loose(b,B), true_loose(_,c), not true_secured(s,_), not input_delete(A,b,B).
goal(A,0) :- type_agent(A), true_loose(b,B), true_loose(_,b), not true_secured(s,_), not input_delete(A,b,B).
goal(A,0) :- type_agent(A), true_loose(b,B), true_loose(C,_), true_secured(d,B), true_secured(_,C), not condition(A).
goal(A,0) :- type_agent(A), true_loose(a,B), true_loose(_,a), not true_secured(s,_), not input_delete(A,b,B).
goal(A,0) :- type_agent(A), true_loose(a,_), true_loose(B,C), true_loose(B,D), true_secured(s,_), edge(C,e), not true_secured(D,e), not exception_4(A), not exception_5.
goal(A,0) :- type_agent(A), true_loose(a,_), true_loose(B,C), true_loose(D,B), true_loose(D,E), true_loose(B,F), true_secured(s,G), true_secured(F,_), edge(B,e), E != C, not true_secured(_,C), not true_secured(_,E), not true_secured(C,f), not true_secured(E,G).
goal(A,0) :- type_agent(A), true_loose(a,B), true_loose(C,D), true_loose(E,C), true_loose(E,F), true_secured(C,_), true_secured(E,_), edge(C,e), not true_secured(_,D), not true_secured(_,F), not true_secured(D,f), not input_secure(A,E,B).
goal(A,0) :- type_agent(A), true_loose(a,B), true_loose(C,D), true_loose(_,E), true_secured(s,F), true_secured(G,t), edge(C,e), E != D, not true_secured(_,D), not true_secured(_,E), not true_secured(D,f), not true_secured(C,B), not edge(G,E), not input_secure(A,s,B), not input_secure(A,F,D).
goal(cut,0) :- true_loose(a,_), true_loose(A,B), true_secured(s,_), true_secured(_,t), edge(A,e), not true_loose(s,b), not true_secured(_,B).
goal(A,0) :- type_agent(A), true_loose(B,t), true_loose(C,D), true_loose(D,E), true_loose(F,E), true_secured(_,D), true_secured(_,E), edge(c,D), not true_secured(f,C), not true_secured(C,_), not true_secured(F,_), not input_secure(A,E,B).
goal(A,0) :- type_agent(A), true_loose(B,t), true_secured(B,_), true_secured(C,D), true_secured(E,D), E != C, not true_secured(_,t).
goal(A,0) :- type_agent(A), true_loose(B,t), true_secured(B,_), at_least_true_secured(5), not true_secured(_,t).
goal(A,0) :- type_agent(A), true_loose(B,e), true_loose(C,D), true_loose(D,E), true_loose(F,E), true_secured(_,D), true_secured(_,E), edge(s,D), not true_secured(f,C), not true_secured(C,_), not true_secured(F,_), not input_secure(A,E,B).
goal(A,0) :- type_agent(A), true_loose(_,d), true_loose(_,c), true_loose(B,C), true_loose(B,D), true_secured(b,E), at_least_true_loose(7), D != C, not true_secured(E,_).
goal(A,0) :- type_agent(A), true_loose(B,c), true_loose(_,C), true_loose(D,E), true_secured(_,c), true_secured(F,C), true_secured(G,E), edge(G,e), not true_secured(D,_), not input_delete(A,B,F).
goal(A,0) :- type_agent(A), true_loose(_,c), true_loose(B,C), true_secured(d,t), true_secured(_,c), true_secured(D,C), edge(D,e), not true_secured(B,_).
goal(A,0) :- type_agent(A), true_loose(_,a), true_loose(B,C), true_secured(_,B), true_secured(_,C), edge(B,t), not exception_6(A), not exception_7.
goal(A,0) :- type_agent(A), true_loose(B,C), true_loose(D,B), true_secured(B,_), true_secured(D,_), edge(b,B), not true_secured(_,C).
goal(short,0) :- true_loose(A,B), true_loose(C,B), true_secured(_,A), not true_secured(_,B), not true_secured(A,_), not edge(c,B), not edge(C,d), not edge(A,b).
goal(A,0) :- type_agent(A), true_loose(B,_), true_loose(C,_), true_secured(s,D), true_secured(B,E), true_secured(C,B), true_secured(C,F), edge(B,c), not true_loose(_,E), not true_loose(_,F), not true_loose(E,f), not input_secure(A,C,D).
condition(A) :- true_loose(B,C), true_loose(_,B), input_delete(A,c,C).
condition(A) :- type_agent(A), true_secured(B,C), true_secured(D,B), true_secured(D,E), true_secured(F,E), true_secured(_,F), not true_secured(D,C).
exception :- true_loose(A,B), true_loose(B,_), true_loose(C,_), true_secured(A,D), true_secured(E,D), true_secured(E,C), edge(b,D).
exception_2 :- true_loose(A,B), edge(A,d), not true_loose(_,A), not true_secured(_,B), not true_secured(B,_).
exception_3(A) :- true_loose(B,_), edge(B,d), condition(A).
exception_4(short) :- true_secured(e,t), true_secured(A,e), true_secured(_,A).
exception_5 :- true_secured(_,A), edge(b,A), A != e.
exception_6(A) :- true_loose(B,C), true_loose(_,B), input_delete(A,c,C).
exception_7 :- true_secured(A,B), true_secured(C,A), true_secured(C,D), true_secured(E,D), true_secured(_,E), not true_secured(C,B).
count_true_loose(N) :- N = #count{ A,B : true_loose(A,B) }.
at_least_true_loose(M) :- count_true_loose(N), M = 0..N.
count_true_secured(N) :- N = #count{ A,B : true_secured(A,B) }.
at_least_true_secured(M) :- count_true_secured(N), M = 0..N.
