goal(A,50) :- type_agent(A), true_height(5,4,B), true_height(1,3,B), true_height(B,4,1), B != 4, not true_height(5,0,B), not true_height(2,2,1), not true_height(_,1,3), not true_height(B,2,3).
goal(A,50) :- type_agent(A), true_height(5,3,3), true_height(3,B,3), true_height(1,1,2), level(B), not condition.
goal(A,50) :- type_agent(A), true_height(5,2,B), true_height(1,1,B), true_height(B,2,0), B != 4, not true_height(5,0,B), not true_height(2,2,1), not true_height(_,1,3), not true_height(B,2,3).
goal(A,50) :- type_agent(A), true_height(5,1,1), true_height(3,1,3), not condition.
goal(A,50) :- type_agent(A), true_height(5,B,C), true_height(D,1,3), level(B), one_lower(D,C), not true_height(5,_,1), not true_height(4,3,2), not true_height(3,4,2), not true_height(1,_,0), not true_height(C,B,C).
goal(A,50) :- type_agent(A), true_height(4,_,3), true_height(3,4,3), true_height(2,3,3), not true_height(3,2,2), not true_height(3,_,1).
goal(A,50) :- type_agent(A), true_height(4,B,3), true_height(3,B,3), true_height(B,4,3), B != 4, not true_height(5,B,0), not true_height(2,4,2), not true_height(2,1,2), not true_height(B,3,2).
goal(A,50) :- type_agent(A), true_height(4,B,3), true_height(3,B,3), true_height(B,4,3), B != 4, not true_height(5,B,0), not true_height(2,1,2), not true_height(_,3,1), not true_height(B,3,2).
goal(A,50) :- type_agent(A), true_height(4,B,3), true_height(3,B,3), true_height(B,4,3), true_height(C,B,D), succ(C,B), B != 4, not true_height(2,1,2), not true_height(B,3,2), not true_height(C,D,1).
goal(A,50) :- type_agent(A), true_height(4,B,C), true_height(D,_,C), level(B), one_lower(C,D), line_of_5(_), not true_height(5,_,1), not true_height(1,_,0), not true_height(C,B,C), not condition.
goal(A,50) :- type_agent(A), true_height(3,4,3), true_height(B,3,3), level(B), not true_height(4,3,2), not true_height(3,2,2), not true_height(B,_,1).
goal(A,50) :- type_agent(A), true_height(3,4,3), true_height(B,3,3), level(B), not true_height(4,1,2), not true_height(3,2,2), not true_height(B,_,1).
goal(A,50) :- type_agent(A), true_height(3,1,3), not true_height(4,3,2), not true_height(2,_,2).
goal(A,50) :- type_agent(A), true_height(3,B,C), true_height(D,4,1), level(B), one_lower(D,C), not true_height(5,_,1), not true_height(4,3,2), not true_height(3,4,2), not true_height(1,_,0), not true_height(C,B,C).
goal(A,50) :- type_agent(A), true_height(3,B,C), true_height(D,2,3), level(B), one_lower(C,D), not true_height(5,_,1), not true_height(4,3,2), not true_height(3,4,2), not true_height(1,_,0), not true_height(C,B,C).
goal(A,50) :- type_agent(A), true_height(2,5,B), true_height(B,1,0), B != 4, not true_height(5,0,B), not true_height(2,2,1), not true_height(_,1,3), not true_height(B,2,3).
goal(A,50) :- type_agent(A), true_height(2,5,B), true_height(C,4,B), true_height(B,1,1), true_height(C,D,E), true_height(F,_,G), true_height(_,D,B), at_most(E,D), one_lower(G,E), succ(C,F), not true_height(_,1,C), not at_most(B,E).
goal(A,50) :- type_agent(A), true_height(2,4,3), not true_height(4,3,2), not true_height(2,_,2).
goal(A,50) :- type_agent(A), true_height(2,3,0), true_height(1,1,1), true_height(1,1,B), level(B), not condition.
goal(A,50) :- type_agent(A), true_height(2,3,B), true_height(1,5,B), true_height(B,2,0), true_height(_,C,C), at_most(B,C), line_of_3(C), not line_of_4(3).
goal(A,50) :- type_agent(A), true_height(1,4,3), not true_height(4,3,2), not true_height(2,_,2).
goal(A,50) :- type_agent(A), true_height(1,2,3), true_height(B,4,3), true_height(B,3,3), 1 != B, not true_height(3,B,2), not true_height(B,_,1), not line_of_4_2(2).
goal(A,50) :- type_agent(A), true_height(1,2,B), true_height(C,5,B), true_height(B,4,1), true_height(C,D,B), true_height(C,E,B), not true_height(B,2,3), not true_height(D,C,B), not succ(C,_), not line_of_3_2(E).
goal(A,50) :- type_agent(A), true_height(1,1,B), true_height(B,3,3), true_height(C,3,B), true_height(C,D,B), level(D), not true_height(B,2,3), not succ(C,_), not succ(B,D).
goal(A,50) :- type_agent(A), true_height(1,1,B), true_height(B,3,3), true_height(C,3,B), true_height(C,D,B), one_lower(B,E), succ(F,D), not true_height(B,2,3), not true_height(D,C,B), not true_height(C,F,E), not succ(C,_).
goal(A,50) :- type_agent(A), true_height(1,1,B), true_height(B,1,0), not true_height(_,1,3).
goal(A,50) :- type_agent(A), true_height(1,B,3), true_height(B,4,3), true_height(C,1,2), true_height(C,D,1), adjacent(B,B,3,D), not true_height(3,2,2), not true_height(_,5,0).
goal(A,50) :- type_agent(A), true_height(1,B,3), true_height(B,4,3), true_height(C,1,D), adjacent(B,B,3,_), succ_2_times(B,C), not true_height(4,3,D), not true_height(3,D,D), not true_height(_,5,0), not line_of_3_2(3).
goal(A,50) :- type_agent(A), true_height(1,B,3), true_height(_,5,3), true_height(B,4,3), adjacent(B,B,3,_), not true_height(4,3,2), not true_height(3,2,2), not true_height(_,5,0).
goal(A,50) :- type_agent(A), true_height(1,B,C), true_height(D,5,3), level(B), one_lower(D,C), not true_height(5,_,1), not true_height(4,3,2), not true_height(3,4,2), not true_height(1,_,0), not true_height(C,B,C).
goal(A,50) :- type_agent(A), true_height(1,B,C), true_height(D,2,3), true_height(D,B,E), one_lower(C,D), succ(D,B), not true_height(4,B,2), not true_height(3,4,2), not true_height(_,E,0).
goal(A,50) :- type_agent(A), true_height(1,B,C), true_height(D,_,C), level(B), one_lower(C,D), line_of_5(_), not true_height(5,_,1), not true_height(1,_,0), not true_height(C,B,C), not condition.
goal(A,50) :- type_agent(A), true_height(B,5,0), true_height(C,D,E), true_height(F,G,H), adjacent(B,C,F,G), level(D), one_lower(B,E), not true_height(5,_,C), not true_height(4,3,2), not true_height(3,4,2), not true_height(C,_,0), not true_height(E,D,E), not succ_closure(C,H).
goal(A,50) :- type_agent(A), true_height(B,4,3), true_height(C,B,3), true_height(D,C,E), adjacent(B,B,3,E), succ_2_times(_,D), not true_height(4,3,E), not true_height(3,E,E), not true_height(_,5,0), not line_of_4(_).
goal(A,50) :- type_agent(A), true_height(B,2,3), true_height(C,D,E), true_height(F,G,H), adjacent(B,C,F,G), level(D), one_lower(E,B), not true_height(5,_,C), not true_height(4,3,2), not true_height(3,4,2), not true_height(C,_,0), not true_height(E,D,E), not succ_closure(H,C).
goal(A,50) :- type_agent(A), true_height(B,C,0), true_height(C,D,1), adjacent(D,E,B,C), adjacent(B,C,F,G), spring(E,D), succ(G,H), F != C, not true_height(E,F,2), not line_of_4_2(2), not line_of_3_2(H).
goal(A,50) :- type_agent(A), true_height(B,C,0), true_height(D,_,3), true_height(D,_,2), true_height(D,E,F), true_height(D,G,F), adjacent(B,C,D,D), adjacent(C,D,H,I), one_lower(F,J), spring(I,G), succ(E,H), succ(F,D), line_of_2_2(1), not true_height(4,4,2), not true_height(D,4,J), not line_of_5_2(_).
goal(A,50) :- type_agent(A), true_height(B,C,0), true_height(D,E,F), true_height(B,G,F), adjacent(B,C,D,D), adjacent(C,D,H,E), one_lower(I,F), succ(G,C), not true_height(D,4,I), not adjacent(D,E,H,_), not line_of_5_2(_), not line_of_2_2(E).
goal(A,50) :- type_agent(A), true_height(B,C,0), true_height(D,E,F), true_height(B,_,G), adjacent(B,C,D,D), adjacent(C,D,H,E), one_lower(G,F), succ(H,E), not true_height(4,4,2), not true_height(D,4,G), not line_of_5_2(_), not line_of_2_2(E), not exception.
goal(A,50) :- type_agent(A), true_height(B,C,0), true_height(D,E,F), true_height(D,G,F), true_height(D,H,I), adjacent(B,C,D,D), adjacent(C,D,H,G), one_lower(F,J), succ(E,H), succ(F,D), succ(B,D), not true_height(4,4,2), not true_height(D,4,J), not one_lower(J,I), not line_of_5_2(_).
goal(A,50) :- type_agent(A), true_height(B,C,0), true_height(D,E,F), true_height(D,G,F), adjacent(B,C,D,D), adjacent(C,D,H,G), one_lower(F,I), succ(E,H), succ(F,D), not true_height(4,4,2), not true_height(D,4,I), not line_of_5_2(_), not line_of_2_2(G).
goal(A,50) :- type_agent(A), true_height(B,C,3), true_height(C,D,3), adjacent(D,E,B,C), adjacent(B,C,F,G), spring(D,E), succ(H,G), F != C, not true_height(E,F,2), not line_of_4_2(2), not line_of_3_2(H).
goal(A,50) :- type_agent(A), true_height(B,C,3), true_height(C,D,1), adjacent(D,E,B,C), adjacent(B,C,F,G), spring(E,D), succ(G,H), F != C, not true_height(E,F,2), not line_of_4_2(2), not line_of_3_2(H).
goal(A,50) :- type_agent(A), true_height(B,C,1), true_height(C,D,1), adjacent(D,E,B,C), adjacent(B,C,F,G), spring(D,E), succ(H,G), F != C, not true_height(E,F,2), not line_of_4_2(2), not line_of_3_2(H).
goal(A,50) :- type_agent(A), true_height(B,C,1), true_height(C,D,1), adjacent(D,E,B,C), adjacent(B,C,F,G), spring(E,D), succ(G,H), F != C, not true_height(E,F,2), not line_of_4_2(2), not line_of_3_2(H).
goal(A,50) :- type_agent(A), true_height(B,C,D), true_height(E,F,D), true_height(E,G,H), adjacent(B,B,1,G), adjacent(B,C,G,E), succ(E,F), succ_3_times(B,C), line_of_2_3(D), not succ_closure(H,D), not line_of_4_2(G), not line_of_3_2(C), not line_of_4(_), not line_of_3_3(D).
goal(A,50) :- type_agent(A), true_height(B,C,D), adjacent(_,B,_,C), one_lower(E,D), succ(B,D), not true_height(4,4,D), not true_height(B,4,E), not line_of_5_2(_), not line_of_2_2(C), not line_of_3_3(B).
goal(A,50) :- type_agent(A), one_lower(B,C), spring(B,_), line_of_5_2(B), not line_of_3(C).
goal(A,50) :- type_agent(A), line_of_5_2(B), not true_height(1,_,1), not line_of_4_2(2), not line_of_3_2(B).
goal(A,50) :- type_agent(A), line_of_5_3(B), line_of_4_3(B).
goal(A,50) :- type_agent(A), line_of_5_3(_), line_of_5(_).
goal(A,50) :- type_agent(A).
line_of_2(A) :- true_height(B,A,C), true_height(D,A,C), succ(B,D).
line_of_2(A) :- true_height(B,A,C), true_height(B,A,D), one_lower(C,D).
condition :- true_height(A,A,B), true_height(C,B,B), true_height(A,D,B), one_lower(E,B), succ(A,C), line_of_2(E), not succ(D,C).
line_of_5(A) :- true_height(A,B,C), true_height(A,D,C), true_height(A,E,C), true_height(A,F,C), true_height(A,G,C), succ(B,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_height(A,B,C), true_height(A,B,D), true_height(A,B,E), true_height(A,B,F), true_height(A,B,G), one_lower(C,D), one_lower(D,E), one_lower(E,F), one_lower(F,G).
line_of_5(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), true_height(A,H,I), true_height(A,J,K), succ(B,D), succ(D,F), succ(F,H), succ(H,J), one_lower(C,E), one_lower(E,G), one_lower(G,I), one_lower(I,K).
line_of_5(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), true_height(A,H,I), true_height(A,J,K), succ(B,D), succ(D,F), succ(F,H), succ(H,J), one_lower(K,I), one_lower(I,G), one_lower(G,E), one_lower(E,C).
line_of_3(A) :- true_height(B,C,A), true_height(D,C,A), true_height(E,C,A), succ(B,D), succ(D,E).
line_of_3(A) :- true_height(B,C,A), true_height(B,D,A), true_height(B,E,A), succ(C,D), succ(D,E).
line_of_3(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), succ(B,D), succ(D,F), succ(C,E), succ(E,G).
line_of_3(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), succ(B,D), succ(D,F), succ(G,E), succ(E,C).
line_of_4(A) :- true_height(B,A,C), true_height(D,A,C), true_height(E,A,C), true_height(F,A,C), succ(B,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_height(B,A,C), true_height(B,A,D), true_height(B,A,E), true_height(B,A,F), one_lower(C,D), one_lower(D,E), one_lower(E,F).
line_of_4(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), true_height(H,A,I), succ(B,D), succ(D,F), succ(F,H), one_lower(C,E), one_lower(E,G), one_lower(G,I).
line_of_4(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), true_height(H,A,I), succ(B,D), succ(D,F), succ(F,H), one_lower(I,G), one_lower(G,E), one_lower(E,C).
line_of_4_2(A) :- true_height(B,C,A), true_height(D,C,A), true_height(E,C,A), true_height(F,C,A), succ(B,D), succ(D,E), succ(E,F).
line_of_4_2(A) :- true_height(B,C,A), true_height(B,D,A), true_height(B,E,A), true_height(B,F,A), succ(C,D), succ(D,E), succ(E,F).
line_of_4_2(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), true_height(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(C,E), succ(E,G), succ(G,I).
line_of_4_2(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), true_height(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(I,G), succ(G,E), succ(E,C).
line_of_3_2(A) :- true_height(B,A,C), true_height(D,A,C), true_height(E,A,C), succ(B,D), succ(D,E).
line_of_3_2(A) :- true_height(B,A,C), true_height(B,A,D), true_height(B,A,E), one_lower(C,D), one_lower(D,E).
line_of_3_2(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), succ(B,D), succ(D,F), one_lower(C,E), one_lower(E,G).
line_of_3_2(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), succ(B,D), succ(D,F), one_lower(G,E), one_lower(E,C).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
line_of_2_2(A) :- true_height(A,B,C), true_height(A,D,C), succ(B,D).
line_of_2_2(A) :- true_height(A,B,C), true_height(A,B,D), one_lower(C,D).
line_of_5_2(A) :- true_height(B,C,A), true_height(D,C,A), true_height(E,C,A), true_height(F,C,A), true_height(G,C,A), succ(B,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5_2(A) :- true_height(B,C,A), true_height(B,D,A), true_height(B,E,A), true_height(B,F,A), true_height(B,G,A), succ(C,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5_2(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), true_height(H,I,A), true_height(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(C,E), succ(E,G), succ(G,I), succ(I,K).
line_of_5_2(A) :- true_height(B,C,A), true_height(D,E,A), true_height(F,G,A), true_height(H,I,A), true_height(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(K,I), succ(I,G), succ(G,E), succ(E,C).
exception :- true_height(A,A,B), true_height(C,B,B), true_height(A,D,B), one_lower(E,B), succ(A,C), line_of_2(E), not succ(D,C).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
line_of_2_3(A) :- true_height(B,C,A), true_height(D,C,A), succ(B,D).
line_of_2_3(A) :- true_height(B,C,A), true_height(B,D,A), succ(C,D).
line_of_3_3(A) :- true_height(A,B,C), true_height(A,D,C), true_height(A,E,C), succ(B,D), succ(D,E).
line_of_3_3(A) :- true_height(A,B,C), true_height(A,B,D), true_height(A,B,E), one_lower(C,D), one_lower(D,E).
line_of_3_3(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), succ(B,D), succ(D,F), one_lower(C,E), one_lower(E,G).
line_of_3_3(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), succ(B,D), succ(D,F), one_lower(G,E), one_lower(E,C).
line_of_5_3(A) :- true_height(B,A,C), true_height(D,A,C), true_height(E,A,C), true_height(F,A,C), true_height(G,A,C), succ(B,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5_3(A) :- true_height(B,A,C), true_height(B,A,D), true_height(B,A,E), true_height(B,A,F), true_height(B,A,G), one_lower(C,D), one_lower(D,E), one_lower(E,F), one_lower(F,G).
line_of_5_3(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), true_height(H,A,I), true_height(J,A,K), succ(B,D), succ(D,F), succ(F,H), succ(H,J), one_lower(C,E), one_lower(E,G), one_lower(G,I), one_lower(I,K).
line_of_5_3(A) :- true_height(B,A,C), true_height(D,A,E), true_height(F,A,G), true_height(H,A,I), true_height(J,A,K), succ(B,D), succ(D,F), succ(F,H), succ(H,J), one_lower(K,I), one_lower(I,G), one_lower(G,E), one_lower(E,C).
line_of_4_3(A) :- true_height(A,B,C), true_height(A,D,C), true_height(A,E,C), true_height(A,F,C), succ(B,D), succ(D,E), succ(E,F).
line_of_4_3(A) :- true_height(A,B,C), true_height(A,B,D), true_height(A,B,E), true_height(A,B,F), one_lower(C,D), one_lower(D,E), one_lower(E,F).
line_of_4_3(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), true_height(A,H,I), succ(B,D), succ(D,F), succ(F,H), one_lower(C,E), one_lower(E,G), one_lower(G,I).
line_of_4_3(A) :- true_height(A,B,C), true_height(A,D,E), true_height(A,F,G), true_height(A,H,I), succ(B,D), succ(D,F), succ(F,H), one_lower(I,G), one_lower(G,E), one_lower(E,C).
