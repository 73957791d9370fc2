terminal :- true_cell(7,2,_), true_cell(7,A,_), true_cell(B,C,_), true_cell(D,E,_), true_group(B,7,C,6), true_group(C,5,E,F), true_group(C,4,D,F), true_group(D,E,_,A), not true_group(B,B,C,_).
terminal :- true_cell(7,2,_), true_cell(6,1,A), true_cell(5,4,A), true_cell(3,B,_), true_cell(2,7,_), true_cell(C,B,A), true_group(B,B,C,1), not true_control(A).
terminal :- true_cell(7,2,A), true_cell(6,1,_), true_cell(4,1,_), true_cell(3,B,_), true_cell(2,7,_), true_cell(C,3,_), true_cell(D,_,A), true_cell(C,B,_), true_group(C,E,B,_), true_group(B,_,D,C), not nextIndex(_,D), not nextIndex_2_times(E,_).
terminal :- true_cell(7,2,_), true_cell(6,A,B), true_cell(4,A,_), true_cell(3,2,C), true_cell(3,A,_), true_cell(D,3,B), true_cell(D,A,C), true_cell(D,E,B), true_control(F), true_group(G,_,H,A), true_group(G,_,E,I), true_group(G,_,D,_), nextIndex(D,E), opponent(F,J), line_of_2(E,K), H != A, not true_cell(I,H,_), not true_cell(H,K,J), not line_of_3(A,_).
terminal :- true_cell(7,2,_), true_cell(6,A,_), true_cell(4,A,B), true_cell(3,A,_), true_cell(C,7,D), true_cell(E,7,_), true_control(D), true_group(E,5,F,C), true_group(A,F,_,A), nextIndex(E,G), line_of_3_2(_,G), not true_control(B), not nextIndex(C,E), not line_of_3_2(_,C).
terminal :- true_cell(7,2,A), true_cell(6,B,_), true_cell(4,B,_), true_cell(3,B,_), true_cell(C,3,D), true_cell(C,E,D), true_cell(F,F,A), true_group(B,C,F,B), nextIndex(C,E), not exception.
terminal :- true_cell(7,2,_), true_cell(6,A,_), true_cell(4,A,_), true_cell(3,B,C), true_cell(2,D,_), true_cell(E,3,F), true_cell(E,G,H), true_control(H), true_group(E,I,B,D), true_group(G,_,_,A), E != 3, not true_cell(E,D,H), not true_cell(I,B,C), not true_group(_,I,_,B), not true_group(_,I,A,_), not nextIndex_2_times(I,_), not line_of_4(F), not line_of_2(I,_), not line_of_2_2(3,_).
terminal :- true_cell(7,2,_), true_cell(_,A,_), true_cell(B,C,D), true_group(_,7,A,6), true_group(A,5,C,E), true_group(A,4,B,E), true_group(C,_,_,3), not true_control(D).
terminal :- true_cell(6,A,_), true_cell(3,B,_), true_cell(2,7,_), true_cell(C,3,D), true_control(E), true_group(_,_,F,5), true_group(A,C,B,A), true_group(C,G,B,H), nextIndex(F,I), line_of_3_3(I,_), C != 3, not true_cell(C,H,E), not true_group(_,B,_,5), not true_group(_,G,_,B), not nextIndex_2_times(G,_), not line_of_4(D).
terminal :- true_cell(2,7,A), true_cell(1,7,B), true_cell(1,6,A), opponent(B,A).
terminal :- true_cell(A,B,_), true_cell(A,C,_), true_group(A,_,B,_), true_group(A,_,D,E), nextIndex(B,F), nextIndex(A,D), nextIndex_2_times(F,E), line_of_3_3(F,A), line_of_2_3(B,C).
terminal :- true_cell(A,B,_), true_group(C,B,D,B), true_group(C,B,D,_), nextIndex(E,B), nextIndex(C,A), nextIndex_4_times(D,_), line_of_2_2(E,A).
terminal :- true_cell(7,2,_), true_cell(6,A,_), true_cell(4,A,_), true_cell(2,B,_), true_cell(C,3,D), true_cell(E,A,black), true_cell(C,F,G), true_cell(H,I,_), true_control(G), true_group(_,E,F,5), true_group(C,J,I,B), nextIndex(H,A), C != 3, not true_cell(C,B,G), not true_group(_,I,_,5), not true_group(_,J,_,I), not true_group(_,E,_,B), not true_group(_,J,A,_), not true_group(H,_,B,_), not nextIndex_2_times(J,_), not line_of_4(D).
nextIndex_2_times(A,B) :- nextIndex(A,C), nextIndex(C,B).
line_of_2(A,B) :- true_group(C,D,A,B), true_group(E,D,A,B), nextIndex(C,E).
line_of_2(A,B) :- true_group(C,D,A,B), true_group(C,E,A,B), nextIndex(D,E).
line_of_3(A,B) :- true_group(A,C,D,B), true_group(A,E,D,B), true_group(A,F,D,B), nextIndex(C,E), nextIndex(E,F).
line_of_3(A,B) :- true_group(A,C,D,B), true_group(A,C,E,B), true_group(A,C,F,B), nextIndex(D,E), nextIndex(E,F).
line_of_3(A,B) :- true_group(A,C,D,B), true_group(A,E,F,B), true_group(A,G,H,B), nextIndex(C,E), nextIndex(E,G), nextIndex(D,F), nextIndex(F,H).
line_of_3(A,B) :- true_group(A,C,D,B), true_group(A,E,F,B), true_group(A,G,H,B), nextIndex(C,E), nextIndex(E,G), nextIndex(H,F), nextIndex(F,D).
line_of_3_2(A,B) :- true_group(A,C,B,D), true_group(A,E,B,D), true_group(A,F,B,D), nextIndex(C,E), nextIndex(E,F).
line_of_3_2(A,B) :- true_group(A,C,B,D), true_group(A,C,B,E), true_group(A,C,B,F), nextIndex(D,E), nextIndex(E,F).
line_of_3_2(A,B) :- true_group(A,C,B,D), true_group(A,E,B,F), true_group(A,G,B,H), nextIndex(C,E), nextIndex(E,G), nextIndex(D,F), nextIndex(F,H).
line_of_3_2(A,B) :- true_group(A,C,B,D), true_group(A,E,B,F), true_group(A,G,B,H), nextIndex(C,E), nextIndex(E,G), nextIndex(H,F), nextIndex(F,D).
line_of_3_3(A,B) :- true_group(C,A,D,B), true_group(E,A,D,B), true_group(F,A,D,B), nextIndex(C,E), nextIndex(E,F).
line_of_3_3(A,B) :- true_group(C,A,D,B), true_group(C,A,E,B), true_group(C,A,F,B), nextIndex(D,E), nextIndex(E,F).
line_of_3_3(A,B) :- true_group(C,A,D,B), true_group(E,A,F,B), true_group(G,A,H,B), nextIndex(C,E), nextIndex(E,G), nextIndex(D,F), nextIndex(F,H).
line_of_3_3(A,B) :- true_group(C,A,D,B), true_group(E,A,F,B), true_group(G,A,H,B), nextIndex(C,E), nextIndex(E,G), nextIndex(H,F), nextIndex(F,D).
exception :- true_cell(2,5,white).
exception :- true_control(black), not true_cell(1,_,white).
exception :- true_group(_,_,1,_), line_of_3_3(3,_).
exception :- adjacent(A,A,A,B), line_of_3_3(A,B), not true_group(6,_,_,3).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), nextIndex(B,D), nextIndex(D,E), nextIndex(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), nextIndex(C,D), nextIndex(D,E), nextIndex(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), nextIndex(B,D), nextIndex(D,F), nextIndex(F,H), nextIndex(C,E), nextIndex(E,G), nextIndex(G,I).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), nextIndex(B,D), nextIndex(D,F), nextIndex(F,H), nextIndex(I,G), nextIndex(G,E), nextIndex(E,C).
line_of_2_2(A,B) :- true_group(A,C,D,B), true_group(A,E,D,B), nextIndex(C,E).
line_of_2_2(A,B) :- true_group(A,C,D,B), true_group(A,C,E,B), nextIndex(D,E).
line_of_2_3(A,B) :- true_group(C,A,B,D), true_group(E,A,B,D), nextIndex(C,E).
line_of_2_3(A,B) :- true_group(C,A,B,D), true_group(C,A,B,E), nextIndex(D,E).
nextIndex_4_times(A,B) :- nextIndex(A,C), nextIndex(C,D), nextIndex(D,E), nextIndex(E,B).
