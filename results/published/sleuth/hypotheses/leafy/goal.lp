goal(A,B) :- type_agent(A), type_int(B), not exception(B), not exception_2.
goal(A,B) :- type_agent(A), type_int(B), not exception_3(B), not exception_4, not exception_5(A).
goal(A,50) :- type_agent(A), not exception_6.
goal(A,100) :- true_isplayer(8,2,A), true_isplayer(6,_,blue).
goal(blue,100) :- true_isplayer(1,2,_), not condition_2.
goal(A,50) :- type_agent(A), true_isplayer(B,C,red), true_isplayer(_,D,blue), true_isplayer(E,F,_), true_leaf(G,F), true_leaf(H,C), true_leaf(B,E), true_leaf(G,D), close(G,E), close(H,B), not close(C,8).
goal(A,50) :- type_agent(A), true_isplayer(B,C,red), true_leaf(B,7), not true_isplayer(7,5,_), not true_leaf(1,2), not true_leaf(C,8).
goal(A,100) :- true_isplayer(B,C,blue), true_isplayer(D,_,A), close(D,3), B != 4, not true_leaf(C,8), not close(B,C), not close(B,D), not condition_3.
goal(A,100) :- true_isplayer(B,C,A), true_isplayer(D,E,_), true_leaf(B,B), true_leaf(B,E), true_leaf(E,F), true_leaf(G,D), close(G,2), not true_isplayer(_,B,red), not true_leaf(C,F), not close(B,C), not condition_3.
goal(A,100) :- true_isplayer(_,B,A), true_isplayer(C,D,E), true_leaf(B,B), close(C,F), close(D,G), 3 != F, E != A, not true_isplayer(8,_,_), not true_isplayer(1,7,_), not true_leaf(3,D), not true_leaf(F,D), not true_leaf(C,G), not close(C,6), not condition_2.
goal(A,100) :- type_agent(A), true_isplayer(B,C,D), true_isplayer(E,_,_), close(B,F), close(C,B), close(B,G), D != A, G != F, not true_isplayer(E,C,A), not true_leaf(F,C), not true_leaf(B,B), not true_leaf(G,C), not close(C,6).
goal(A,100) :- type_agent(A), true_isplayer(B,_,C), true_isplayer(D,E,_), close(B,F), close(E,G), close(G,H), C != A, H != E, H != F, not true_isplayer(D,E,A), not true_leaf(B,G), not true_leaf(H,E), not close(B,5), not exception_8(A).
goal(A,50) :- type_agent(A), true_isplayer(_,B,_), true_leaf(7,2), true_leaf(7,B), true_leaf(2,5), close(B,4).
goal(A,50) :- type_agent(A), true_isplayer(B,C,_), true_leaf(6,B), true_leaf(D,C), close(E,C), close(B,D), E != 5, not true_leaf(E,B), not true_leaf(B,B), not true_leaf(C,C).
goal(A,50) :- type_agent(A), true_isplayer(B,C,_), true_leaf(5,8), true_leaf(3,2), true_leaf(B,5), true_leaf(C,2), B != 4, not true_isplayer(5,2,_), not true_isplayer(_,3,_).
goal(A,50) :- type_agent(A), true_isplayer(B,C,_), true_leaf(B,D), close(C,D), not true_leaf(C,C), not true_leaf(C,B), not true_leaf(C,D), not close(C,4), not close(B,3).
goal(A,50) :- type_agent(A), true_isplayer(_,B,_), true_leaf(B,8), close(B,6), not true_isplayer(3,3,_), not true_leaf(B,4).
goal(A,50) :- type_agent(A), true_leaf(8,2), true_leaf(4,7), not true_isplayer(7,_,blue), not true_isplayer(2,1,_), not true_isplayer(1,_,_), not true_isplayer(_,2,blue).
goal(A,50) :- type_agent(A), true_leaf(4,4), true_leaf(1,6), not true_isplayer(8,_,_), not true_isplayer(7,8,_), not true_isplayer(5,_,red), not true_isplayer(3,6,_), not true_isplayer(2,1,_), not true_isplayer(1,2,_).
exception(A) :- type_int(A), A != 50.
exception_2 :- true_isplayer(A,B,_), close(C,A), close(D,C), not true_leaf(C,B), not true_leaf(A,D).
exception_3(A) :- type_int(A), A != 0.
exception_4 :- true_isplayer(A,B,red), true_isplayer(A,B,blue).
exception_4 :- true_isplayer(_,A,red), close(A,8), index(B), not true_leaf(_,B).
exception_5(A) :- true_isplayer(B,C,A), true_leaf(B,D), close(C,D).
exception_5(A) :- true_isplayer(B,C,A), true_leaf(D,C), close(D,B).
exception_7(A) :- true_isplayer(B,C,red), true_isplayer(D,E,A), true_leaf(E,B), not close(C,7), not close(E,4), not close(D,E).
exception_7(A) :- type_agent(A), true_isplayer(B,C,_), true_isplayer(D,_,E), close(B,6), close(B,F), close(C,F), E != A, not true_leaf(F,D).
exception_7(A) :- type_agent(A), true_isplayer(B,C,D), true_leaf(E,C), close(B,E), D != A.
condition(A) :- type_agent(A), true_isplayer(B,_,C), true_isplayer(D,E,_), close(B,F), close(E,G), close(G,H), C != A, H != E, H != F, not true_isplayer(D,E,A), not true_leaf(B,G), not true_leaf(H,E), not close(B,5), not exception_7(A).
condition(A) :- type_agent(A), true_isplayer(B,C,D), true_isplayer(E,_,_), close(B,F), close(C,B), close(B,G), D != A, G != F, not true_isplayer(E,C,A), not true_leaf(F,C), not true_leaf(B,B), not true_leaf(G,C), not close(C,6).
exception_6 :- not true_isplayer(_,8,_), not true_leaf(1,6).
exception_6 :- true_isplayer(A,B,_), true_leaf(5,5), true_leaf(B,2), not true_isplayer(A,_,red).
exception_6 :- true_isplayer(A,B,_), true_leaf(A,A), B != 8, not true_isplayer(_,A,red).
exception_6 :- condition(_).
condition_2 :- true_leaf(7,5), not true_isplayer(4,_,_).
condition_3 :- true_isplayer(A,B,red), true_leaf(A,7), not true_isplayer(7,5,_), not true_leaf(1,2), not true_leaf(B,8).
condition_3 :- true_leaf(4,4), true_leaf(1,6), not true_isplayer(8,_,_), not true_isplayer(7,8,_), not true_isplayer(5,_,red), not true_isplayer(3,6,_), not true_isplayer(2,1,_), not true_isplayer(1,2,_).
condition_3 :- true_isplayer(A,B,red), true_isplayer(_,C,blue), true_isplayer(D,E,_), true_leaf(F,E), true_leaf(G,B), true_leaf(A,D), true_leaf(F,C), close(F,D), close(G,A), not close(B,8).
condition_3 :- true_leaf(8,2), true_leaf(4,7), not true_isplayer(7,_,blue), not true_isplayer(2,1,_), not true_isplayer(1,_,_), not true_isplayer(_,2,blue).
condition_3 :- true_isplayer(_,A,_), true_leaf(7,2), true_leaf(7,A), true_leaf(2,5), close(A,4).
condition_3 :- true_isplayer(_,A,_), true_leaf(A,8), close(A,6), not true_isplayer(3,3,_), not true_leaf(A,4).
condition_3 :- true_isplayer(A,B,red), true_isplayer(A,B,blue).
exception_8(A) :- true_isplayer(B,C,red), true_isplayer(D,E,A), true_leaf(E,B), not close(C,7), not close(E,4), not close(D,E).
exception_8(A) :- type_agent(A), true_isplayer(B,C,_), true_isplayer(D,_,E), close(B,6), close(B,F), close(C,F), E != A, not true_leaf(F,D).
exception_8(A) :- type_agent(A), true_isplayer(B,C,D), true_leaf(E,C), close(B,E), D != A.
