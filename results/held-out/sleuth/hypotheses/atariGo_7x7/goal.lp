goal(A,50) :- type_agent(A), not true_cell(7,6,black), not true_cell(6,2,black), not true_cell(3,7,white), not true_cell(3,3,white), not true_group(_,4,_,5), not true_group(_,_,1,7), not line_of_4(_,6), not exception(A).
goal(A,50) :- type_agent(A), not true_cell(7,6,black), not true_cell(4,4,black), not true_cell(3,7,white), not true_cell(1,2,black), not true_group(_,4,_,5), not true_group(_,3,_,2), not true_group(_,_,1,7).
goal(A,50) :- type_agent(A), not true_cell(7,6,black), not true_cell(3,7,white), not true_cell(3,3,white), not true_cell(1,2,black), not true_group(_,4,_,5), not true_group(_,_,5,6), not true_group(_,_,1,7), not line_of_4_2(6,_), not line_of_4_3(6,_).
goal(A,50) :- type_agent(A), not true_cell(7,6,_), not true_cell(6,2,black), not true_cell(2,7,_), not true_cell(2,3,_).
goal(A,50) :- type_agent(A), not true_cell(7,6,_), not true_cell(2,7,_), not true_cell(2,3,_), not true_cell(1,7,white).
goal(A,50) :- type_agent(A), not true_cell(6,7,_), not true_cell(6,1,_), not true_cell(5,6,white), not true_cell(2,2,black), not true_group(_,_,1,6).
goal(A,50) :- type_agent(A), not true_cell(6,7,_), not true_cell(6,1,_), not true_cell(5,6,white), not true_group(_,_,3,1), not true_group(_,_,1,6).
goal(A,50) :- type_agent(A), not true_cell(6,7,_), not true_cell(6,1,_), not true_cell(2,2,black), not true_cell(1,5,black), not true_group(_,_,1,6).
goal(A,50) :- type_agent(A), not true_cell(6,4,_), not true_cell(5,3,black), not true_cell(2,5,black), not true_cell(1,6,white), not true_group(7,_,_,7), not true_group(_,_,2,1).
goal(A,50) :- type_agent(A), not true_cell(5,2,white), not true_cell(5,1,white), not true_cell(4,5,black), not true_cell(2,7,black), not true_cell(1,1,_), not true_group(_,_,5,1).
goal(A,50) :- type_agent(A), not true_cell(5,1,white), not true_cell(4,5,black), not true_cell(2,7,black), not true_group(_,_,5,1), not exception_2(A), not exception_3.
goal(A,50) :- type_agent(A), not true_cell(5,1,white), not true_cell(2,7,black), not true_cell(1,7,black), not true_cell(1,1,_), not true_group(_,_,5,1), not true_group(_,_,4,5).
goal(A,50) :- type_agent(A), not line_of_2_3(_,_).
goal(A,50) :- type_agent(A), true_cell(5,_,_), true_cell(B,3,white), not true_cell(7,6,black), not true_cell(7,5,white), not true_cell(3,7,white), not true_cell(1,2,black), not true_group(_,4,_,5), not true_group(_,3,_,2), not true_group(_,_,B,2).
goal(A,50) :- type_agent(A), true_cell(4,B,white), true_cell(_,5,_), not true_cell(6,4,white), not true_cell(5,3,black), not true_cell(2,5,black), not true_cell(1,6,white), not true_group(7,_,_,7), not true_group(B,_,_,1).
goal(A,50) :- type_agent(A), true_cell(B,B,_), true_group(C,D,_,3), nextIndex(C,E), nextIndex(E,B), not true_cell(E,_,white), not true_group(_,_,5,1), not line_of_2_3(D,_).
goal(A,50) :- type_agent(A), true_cell(B,C,black), true_group(_,D,E,3), true_group(B,C,F,_), adjacent(E,_,G,_), nextIndex(E,B), nextIndex(C,G), line_of_3_2(F,_), not true_cell(2,7,black), not true_group(_,_,5,1), not line_of_2_3(D,_).
goal(A,50) :- type_agent(A), true_cell(B,C,D), true_cell(E,F,D), true_group(B,C,F,3), nextIndex(C,E), not true_cell(2,7,black), not true_group(_,_,5,1), not line_of_2_3(C,_).
goal(A,50) :- type_agent(A), true_cell(B,C,_), true_group(D,C,B,E), nextIndex(E,C), not true_cell(5,1,white), not true_cell(4,5,black), not true_cell(2,7,black), not true_cell(1,4,white), not true_cell(E,D,white), not true_group(_,_,5,1), not true_group(_,B,B,_).
goal(A,50) :- type_agent(A), true_cell(B,C,_), true_group(_,C,_,D), not true_cell(D,D,_), not true_group(_,_,_,B), not true_group(B,B,_,_), not line_of_3_3(_,_).
goal(A,50) :- type_agent(A), true_cell(B,_,_), nextIndex(B,C), line_of_2_3(B,B), line_of_2_4(C,B), not true_cell(5,1,white), not true_cell(4,5,black), not true_cell(2,7,black), not true_cell(1,4,white), not true_group(_,_,5,1).
goal(A,50) :- type_agent(A), true_group(_,_,_,6), true_group(B,C,D,E), true_group(F,_,D,E), nextIndex(B,C), not true_cell(7,6,black), not true_cell(3,7,white), not true_cell(3,3,white), not true_cell(1,2,black), not true_group(_,4,_,5), not true_group(_,3,_,2), not true_group(F,_,_,4).
goal(A,50) :- type_agent(A), true_group(B,C,_,D), nextIndex(B,E), not true_cell(6,E,_), not true_cell(2,7,black), not true_cell(E,_,white), not true_group(_,_,5,1), not true_group(E,E,_,D), not line_of_2_3(C,_).
goal(A,50) :- type_agent(A), nextIndex(B,C), not true_cell(6,C,_), not true_cell(2,7,black), not true_cell(C,_,white), not true_group(_,_,5,1), not true_group(B,_,2,_).
goal(A,50) :- type_agent(A), role(B), not true_cell(7,7,_), not true_cell(3,5,_), not true_cell(_,2,B).
goal(A,50) :- type_agent(A), role(B), not true_cell(7,7,_), not true_cell(_,2,B), not true_group(3,_,_,7).
goal(A,50) :- type_agent(A).
line_of_4(A,B) :- true_group(C,A,D,B), true_group(E,A,D,B), true_group(F,A,D,B), true_group(G,A,D,B), nextIndex(C,E), nextIndex(E,F), nextIndex(F,G).
line_of_4(A,B) :- true_group(C,A,D,B), true_group(C,A,E,B), true_group(C,A,F,B), true_group(C,A,G,B), nextIndex(D,E), nextIndex(E,F), nextIndex(F,G).
line_of_4(A,B) :- true_group(C,A,D,B), true_group(E,A,F,B), true_group(G,A,H,B), true_group(I,A,J,B), nextIndex(C,E), nextIndex(E,G), nextIndex(G,I), nextIndex(D,F), nextIndex(F,H), nextIndex(H,J).
line_of_4(A,B) :- true_group(C,A,D,B), true_group(E,A,F,B), true_group(G,A,H,B), true_group(I,A,J,B), nextIndex(C,E), nextIndex(E,G), nextIndex(G,I), nextIndex(J,H), nextIndex(H,F), nextIndex(F,D).
line_of_3(A,B) :- true_group(A,C,B,D), true_group(A,E,B,D), true_group(A,F,B,D), nextIndex(C,E), nextIndex(E,F).
line_of_3(A,B) :- true_group(A,C,B,D), true_group(A,C,B,E), true_group(A,C,B,F), nextIndex(D,E), nextIndex(E,F).
line_of_3(A,B) :- true_group(A,C,B,D), true_group(A,E,B,F), true_group(A,G,B,H), nextIndex(C,E), nextIndex(E,G), nextIndex(D,F), nextIndex(F,H).
line_of_3(A,B) :- true_group(A,C,B,D), true_group(A,E,B,F), true_group(A,G,B,H), nextIndex(C,E), nextIndex(E,G), nextIndex(H,F), nextIndex(F,D).
exception(A) :- true_cell(B,_,A), nextIndex(B,C), line_of_3(C,D), not true_group(B,_,_,D).
line_of_4_2(A,B) :- true_group(C,D,A,B), true_group(E,D,A,B), true_group(F,D,A,B), true_group(G,D,A,B), nextIndex(C,E), nextIndex(E,F), nextIndex(F,G).
line_of_4_2(A,B) :- true_group(C,D,A,B), true_group(C,E,A,B), true_group(C,F,A,B), true_group(C,G,A,B), nextIndex(D,E), nextIndex(E,F), nextIndex(F,G).
line_of_4_2(A,B) :- true_group(C,D,A,B), true_group(E,F,A,B), true_group(G,H,A,B), true_group(I,J,A,B), nextIndex(C,E), nextIndex(E,G), nextIndex(G,I), nextIndex(D,F), nextIndex(F,H), nextIndex(H,J).
line_of_4_2(A,B) :- true_group(C,D,A,B), true_group(E,F,A,B), true_group(G,H,A,B), true_group(I,J,A,B), nextIndex(C,E), nextIndex(E,G), nextIndex(G,I), nextIndex(J,H), nextIndex(H,F), nextIndex(F,D).
line_of_4_3(A,B) :- true_group(A,C,D,B), true_group(A,E,D,B), true_group(A,F,D,B), true_group(A,G,D,B), nextIndex(C,E), nextIndex(E,F), nextIndex(F,G).
line_of_4_3(A,B) :- true_group(A,C,D,B), true_group(A,C,E,B), true_group(A,C,F,B), true_group(A,C,G,B), nextIndex(D,E), nextIndex(E,F), nextIndex(F,G).
line_of_4_3(A,B) :- true_group(A,C,D,B), true_group(A,E,F,B), true_group(A,G,H,B), true_group(A,I,J,B), nextIndex(C,E), nextIndex(E,G), nextIndex(G,I), nextIndex(D,F), nextIndex(F,H), nextIndex(H,J).
line_of_4_3(A,B) :- true_group(A,C,D,B), true_group(A,E,F,B), true_group(A,G,H,B), true_group(A,I,J,B), nextIndex(C,E), nextIndex(E,G), nextIndex(G,I), nextIndex(J,H), nextIndex(H,F), nextIndex(F,D).
line_of_2(A,B) :- true_group(A,C,B,D), true_group(A,E,B,D), nextIndex(C,E).
line_of_2(A,B) :- true_group(A,C,B,D), true_group(A,C,B,E), nextIndex(D,E).
exception_2(A) :- true_cell(B,C,A), true_group(_,_,B,B), not line_of_2(C,_).
nextIndex_2_times(A,B) :- nextIndex(A,C), nextIndex(C,B).
line_of_2_2(A,B) :- true_group(C,D,A,B), true_group(E,D,A,B), nextIndex(C,E).
line_of_2_2(A,B) :- true_group(C,D,A,B), true_group(C,E,A,B), nextIndex(D,E).
exception_3 :- true_cell(A,B,C), true_control(C), true_group(A,B,_,D), nextIndex(B,E), line_of_3(E,A), not nextIndex_2_times(E,_), not line_of_2_2(A,D).
line_of_2_3(A,B) :- true_group(C,A,D,B), true_group(E,A,D,B), nextIndex(C,E).
line_of_2_3(A,B) :- true_group(C,A,D,B), true_group(C,A,E,B), nextIndex(D,E).
line_of_3_2(A,B) :- true_group(C,D,A,B), true_group(E,D,A,B), true_group(F,D,A,B), nextIndex(C,E), nextIndex(E,F).
line_of_3_2(A,B) :- true_group(C,D,A,B), true_group(C,E,A,B), true_group(C,F,A,B), nextIndex(D,E), nextIndex(E,F).
line_of_3_2(A,B) :- true_group(C,D,A,B), true_group(E,F,A,B), true_group(G,H,A,B), nextIndex(C,E), nextIndex(E,G), nextIndex(D,F), nextIndex(F,H).
line_of_3_2(A,B) :- true_group(C,D,A,B), true_group(E,F,A,B), true_group(G,H,A,B), nextIndex(C,E), nextIndex(E,G), nextIndex(H,F), nextIndex(F,D).
line_of_3_3(A,B) :- true_group(C,A,D,B), true_group(E,A,D,B), true_group(F,A,D,B), nextIndex(C,E), nextIndex(E,F).
line_of_3_3(A,B) :- true_group(C,A,D,B), true_group(C,A,E,B), true_group(C,A,F,B), nextIndex(D,E), nextIndex(E,F).
line_of_3_3(A,B) :- true_group(C,A,D,B), true_group(E,A,F,B), true_group(G,A,H,B), nextIndex(C,E), nextIndex(E,G), nextIndex(D,F), nextIndex(F,H).
line_of_3_3(A,B) :- true_group(C,A,D,B), true_group(E,A,F,B), true_group(G,A,H,B), nextIndex(C,E), nextIndex(E,G), nextIndex(H,F), nextIndex(F,D).
line_of_2_4(A,B) :- true_group(C,A,B,D), true_group(E,A,B,D), nextIndex(C,E).
line_of_2_4(A,B) :- true_group(C,A,B,D), true_group(C,A,B,E), nextIndex(D,E).
