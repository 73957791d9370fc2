terminal :- true_control(miller), true_height(4,A,2), true_height(3,A,2), true_height(B,A,C), true_height(C,A,C), true_height(D,A,C), level(B), succ(B,A), not true_height(_,_,0), not spring(B,_), not succ(D,_), not line_of_4(1).
terminal :- true_control(miller), true_height(4,A,B), true_height(3,A,2), true_height(C,A,B), true_height(B,A,B), true_height(D,C,B), true_height(D,E,B), true_height(D,F,G), succ(C,A), succ(E,G), succ(D,F), line_of_4_2(B), line_of_3(2), not true_height(4,_,0).
terminal :- true_control(miller), true_height(3,A,2), true_height(_,A,3), true_height(B,A,B), true_height(C,A,B), line_of_3(2), not true_height(3,_,0), not succ(C,_), not line_of_3_2(3).
terminal :- true_control(farmer), true_height(A,B,A), true_height(C,B,A), true_height(D,E,F), true_height(D,G,H), adjacent(B,C,D,E), one_lower(F,H), succ(A,B), succ(G,E), line_of_3(D), not true_height(3,_,0), not true_height(_,B,1), not succ(_,C), not line_of_4_2(A).
terminal :- true_height(5,3,3), true_height(3,4,2), true_height(A,B,2), adjacent(C,A,B,3), succ(D,C), line_of_2(D), line_of_2_2(C), not true_height(A,3,2), not line_of_4_2(D), not exception.
terminal :- true_height(4,A,2), true_height(3,A,2), level(B), succ(B,A), line_of_3(B), not true_height(5,_,3).
terminal :- true_height(4,A,2), true_height(_,B,3), true_height(C,_,_), true_height(D,A,E), true_height(F,G,E), true_height(D,G,H), true_height(F,B,H), one_lower(G,E), succ(G,A), succ(D,F), line_of_3(3), not true_height(_,A,3), not true_height(C,_,0).
terminal :- true_height(4,A,B), true_height(3,A,2), true_height(2,3,B), succ(B,A), not true_height(_,A,3).
terminal :- true_height(3,4,2), true_height(3,2,2), true_height(A,3,2), true_height(A,2,2), not true_height(A,_,3).
terminal :- true_height(3,4,2), true_height(A,1,B), true_height(C,D,2), adjacent(C,D,E,A), adjacent(C,D,_,B), succ(D,E), not true_height(_,3,A), not true_height(_,C,3), not true_height(C,3,2).
terminal :- true_height(3,2,2), true_height(2,2,2), true_height(A,2,2), not true_height(A,_,3).
terminal :- true_height(3,A,0), true_height(B,1,C), true_height(_,_,2), true_height(D,_,_), one_lower(E,C), succ(E,A), succ(A,B), line_of_3(3), not true_height(_,A,3), not true_height(D,_,0).
terminal :- true_height(3,A,2), true_height(_,B,1), true_height(C,_,_), true_height(D,A,E), true_height(F,G,E), true_height(D,G,H), true_height(F,B,H), one_lower(G,E), succ(G,A), succ(D,F), line_of_3(2), not true_height(_,A,3), not true_height(C,_,0).
terminal :- true_height(3,A,2), true_height(B,C,C), succ(B,A), line_of_3_2(C), not true_height(2,_,0), not true_height(_,A,3), not true_height(B,_,B), not exception_2.
terminal :- true_height(2,2,A), true_height(1,1,B), true_height(C,D,B), true_height(C,E,F), true_height(E,G,A), adjacent(H,C,D,5), adjacent(D,E,I,J), at_most(B,J), one_lower(A,F), succ(F,H), succ(E,K), line_of_2(F), line_of_3_3(K), line_of_2_2(H), line_of_3(5), not true_height(C,3,2), not true_height(D,E,A), not adjacent(G,_,I,_), not exception_3.
terminal :- true_height(2,2,A), true_height(B,C,0), true_height(B,D,E), adjacent(F,B,C,5), at_most(C,G), one_lower(A,E), succ(E,F), succ(D,G), succ(C,H), line_of_3_3(G), line_of_2_2(F), not true_height(B,H,3).
terminal :- true_height(2,A,0), true_height(1,A,0), level(B), succ(B,A), line_of_3(2), not true_height(4,_,0), not true_height(_,A,3).
terminal :- true_height(1,3,2), index(A), not true_height(3,4,3), not true_height(3,A,1), not true_height(_,_,0), not true_height(_,A,3).
terminal :- true_height(A,4,B), true_height(A,2,B), true_height(A,C,B), true_height(A,_,D), adjacent(C,E,A,4), one_lower(B,D), spring(C,E), line_of_4_2(B), not line_of_3(5).
terminal :- true_height(A,B,3), true_height(C,B,C), true_height(A,B,C), succ(_,B), line_of_4_3(_), line_of_3(4), not true_height(_,B,1), not true_height(A,_,0), not succ(_,A), not line_of_4_2(C).
terminal :- true_height(A,B,B), true_height(A,C,B), adjacent(D,E,A,C), one_lower(B,F), spring(D,E), succ(A,C), line_of_4_2(B), line_of_3_3(C), line_of_3(2), not true_height(C,_,F), not line_of_3(5).
terminal :- true_height(A,B,B), level(A), succ(A,C), line_of_3_3(C), not true_height(2,_,0), not true_height(_,C,3), not true_height(A,_,A).
terminal :- true_height(A,B,C), true_height(D,B,E), adjacent(D,F,A,G), one_lower(H,C), spring(D,F), succ(B,G), line_of_4(A), not true_height(A,_,E), not line_of_4_2(H).
terminal :- true_height(A,B,C), adjacent(D,E,A,B), one_lower(F,C), one_lower(C,G), spring(D,E), line_of_3_3(E), line_of_2_2(G), line_of_4(A), not line_of_4_2(F).
terminal :- true_height(A,B,C), true_height(D,E,C), adjacent(A,A,D,E), one_lower(A,C), line_of_4_2(C), line_of_3_3(B).
terminal :- true_height(4,A,2), true_height(B,5,C), true_height(D,A,2), true_height(D,E,B), adjacent(A,D,_,C), level(F), succ(F,A), succ(D,E), succ(E,G), line_of_3_3(5), line_of_3(2), line_of_3(G), not true_height(4,_,0), not true_height(_,A,D).
terminal :- true_control(farmer), true_height(1,A,3), true_height(B,A,B), true_height(C,A,B), true_height(D,E,E), true_height(F,G,E), true_height(F,_,H), adjacent(A,C,G,E), one_lower(E,H), succ(G,D), line_of_3(4), not true_height(3,_,0), not true_height(_,4,1), not succ(_,C), not line_of_5(_).
line_of_4(A) :- true_height(A,B,C), true_height(A,D,C), true_height(A,E,C), true_height(A,F,C), succ(B,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_height(A,B,C), true_height(A,B,D), true_height(A,B,E), true_height(A,B,F), one_lower(C,D), one_lower(D,E), one_lower(E,F).
line_of_4(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), true_height(A,H,I), succ(B,D), succ(D,F), succ(F,H), one_lower(C,E), one_lower(E,G), one_lower(G,I).
line_of_4(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), true_height(A,H,I), succ(B,D), succ(D,F), succ(F,H), one_lower(I,G), one_lower(G,E), one_lower(E,C).
line_of_4_2(A) :- true_height(B,C,A), true_height(D,C,A), true_height(E,C,A), true_height(F,C,A), succ(B,D), succ(D,E), succ(E,F).
line_of_4_2(A) :- true_height(B,C,A), true_height(B,D,A), true_height(B,E,A), true_height(B,F,A), succ(C,D), succ(D,E), succ(E,F).
line_of_4_2(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), true_height(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(C,E), succ(E,G), succ(G,I).
line_of_4_2(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), true_height(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(I,G), succ(G,E), succ(E,C).
line_of_3(A) :- true_height(A,B,C), true_height(A,D,C), true_height(A,E,C), succ(B,D), succ(D,E).
line_of_3(A) :- true_height(A,B,C), true_height(A,B,D), true_height(A,B,E), one_lower(C,D), one_lower(D,E).
line_of_3(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), succ(B,D), succ(D,F), one_lower(C,E), one_lower(E,G).
line_of_3(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), succ(B,D), succ(D,F), one_lower(G,E), one_lower(E,C).
line_of_3_2(A) :- true_height(B,C,A), true_height(D,C,A), true_height(E,C,A), succ(B,D), succ(D,E).
line_of_3_2(A) :- true_height(B,C,A), true_height(B,D,A), true_height(B,E,A), succ(C,D), succ(D,E).
line_of_3_2(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), succ(B,D), succ(D,F), succ(C,E), succ(E,G).
line_of_3_2(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), succ(B,D), succ(D,F), succ(G,E), succ(E,C).
line_of_2(A) :- true_height(B,C,A), true_height(D,C,A), succ(B,D).
line_of_2(A) :- true_height(B,C,A), true_height(B,D,A), succ(C,D).
line_of_2_2(A) :- true_height(A,B,C), true_height(A,D,C), succ(B,D).
line_of_2_2(A) :- true_height(A,B,C), true_height(A,B,D), one_lower(C,D).
line_of_3_3(A) :- true_height(B,A,C), true_height(D,A,C), true_height(E,A,C), succ(B,D), succ(D,E).
line_of_3_3(A) :- true_height(B,A,C), true_height(B,A,D), true_height(B,A,E), one_lower(C,D), one_lower(D,E).
line_of_3_3(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), succ(B,D), succ(D,F), one_lower(C,E), one_lower(E,G).
line_of_3_3(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), succ(B,D), succ(D,F), one_lower(G,E), one_lower(E,C).
exception :- true_control(miller), one_lower(A,1), not true_height(1,_,A).
exception :- true_height(A,B,C), true_height(_,D,B), succ(E,D), succ(D,A), succ(C,E), not line_of_3_3(E), not line_of_3_3(A).
exception :- true_height(A,B,C), one_lower(C,A), succ(C,B), line_of_4_2(C).
exception_2 :- true_height(A,A,B), true_height(C,B,D), true_height(C,E,B), one_lower(D,B), succ(F,E), line_of_3_3(A), not line_of_3(F).
exception_3 :- true_control(miller), not true_height(_,_,0).
exception_3 :- not true_height(5,_,0), not line_of_4_2(2).
line_of_4_3(A) :- true_height(B,A,C), true_height(D,A,C), true_height(E,A,C), true_height(F,A,C), succ(B,D), succ(D,E), succ(E,F).
line_of_4_3(A) :- true_height(B,A,C), true_height(B,A,D), true_height(B,A,E), true_height(B,A,F), one_lower(C,D), one_lower(D,E), one_lower(E,F).
line_of_4_3(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), true_height(H,A,I), succ(B,D), succ(D,F), succ(F,H), one_lower(C,E), one_lower(E,G), one_lower(G,I).
line_of_4_3(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), true_height(H,A,I), succ(B,D), succ(D,F), succ(F,H), one_lower(I,G), one_lower(G,E), one_lower(E,C).
line_of_5(A) :- true_height(B,C,A), true_height(D,C,A), true_height(E,C,A), true_height(F,C,A), true_height(G,C,A), succ(B,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_height(B,C,A), true_height(B,D,A), true_height(B,E,A), true_height(B,F,A), true_height(B,G,A), succ(C,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), true_height(H,I,A), true_height(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(C,E), succ(E,G), succ(G,I), succ(I,K).
line_of_5(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), true_height(H,I,A), true_height(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(K,I), succ(I,G), succ(G,E), succ(E,C).
