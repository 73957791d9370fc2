goal(A,100) :- type_agent(A), not true_control(A), not has_other_value(red).
goal(A,50) :- type_agent(A), not true_cell(3,_,1), not true_cell(_,1,4).
goal(A,50) :- type_agent(A), not true_cell(_,_,b).
goal(A,50) :- type_agent(A), true_cell(4,_,b), index(B), not true_cell(4,4,4), not true_cell(4,4,B), not true_cell(4,3,4), not true_cell(1,2,3), not true_cell(B,_,3), not true_cell(B,B,4).
goal(A,50) :- type_agent(A), true_cell(3,B,b), true_cell(C,1,b), true_cell(_,B,D), C != 2, B != 1, not true_cell(C,_,D).
goal(A,50) :- type_agent(A), true_cell(3,B,b), true_control(green), not true_cell(_,B,3).
goal(A,50) :- type_agent(A), true_cell(3,_,b), index(B), not true_cell(2,2,B), not true_cell(_,2,4), not true_cell(_,B,B).
goal(A,50) :- type_agent(A), true_cell(2,_,3), index(B), not true_cell(4,4,4), not true_cell(4,4,B), not true_cell(4,3,4), not true_cell(1,2,3), not true_cell(B,_,3), not true_cell(B,B,4).
goal(A,50) :- type_agent(A), true_cell(1,_,b), true_cell(B,2,b), not true_cell(B,_,4).
goal(A,50) :- type_agent(A), true_cell(_,4,2), true_cell(B,4,B), true_control(green).
goal(A,50) :- type_agent(A), true_cell(B,C,D), true_cell(E,C,D), true_cell(B,F,D), E != B, F != C.
goal(A,50) :- type_agent(A), true_control(green), not exception_3.
goal(A,0) :- true_control(A), not has_other_value(A).
goal(A,50) :- type_agent(A), index(B), not true_cell(B,_,3), not true_cell(B,_,2).
line(A) :- true_cell(1,B,A), true_cell(2,B,A), true_cell(3,B,A), true_cell(4,B,A).
line(A) :- true_cell(B,1,A), true_cell(B,2,A), true_cell(B,3,A), true_cell(B,4,A).
line(A) :- true_cell(1,1,A), true_cell(2,2,A), true_cell(3,3,A), true_cell(4,4,A).
line(A) :- true_cell(1,3,A), true_cell(2,4,A), true_cell(3,1,A), true_cell(4,2,A).
exception :- true_cell(A,B,C), true_cell(A,D,C), true_cell(E,B,C), D != B, E != A.
exception :- filler(A), index(B), not true_cell(_,A,A), not true_cell(B,_,A).
exception :- index(A), line(_), not true_cell(A,_,A).
has_other_value_2(A) :- true_cell(B,C,D), true_cell(E,C,F), true_cell(E,F,C), true_cell(G,F,H), true_cell(H,I,D), true_cell(E,I,J), true_cell(H,C,K), true_cell(_,G,K), true_cell(_,I,B), true_control(red), true_control(A), not true_cell(_,C,J), not true_cell(_,D,J), not true_cell(B,I,J), not index(J).
has_other_value_2(green) :- true_cell(A,B,C), true_cell(D,B,E), true_cell(A,E,E), true_cell(D,C,F), true_cell(D,E,A), true_cell(G,C,E), true_cell(_,B,A), true_cell(F,G,F), not true_cell(A,C,F), not true_control(green).
has_other_value_2(A) :- true_cell(B,C,D), true_cell(E,C,F), true_cell(E,F,C), true_cell(G,F,H), true_cell(H,I,D), true_cell(E,I,J), true_cell(_,I,B), true_control(red), true_control(A), not true_cell(_,D,J), not true_cell(B,I,J), not true_cell(G,I,J), not index(J), not exception.
has_other_value_2(A) :- true_cell(B,C,D), true_cell(E,C,F), true_cell(G,F,H), true_cell(H,I,D), true_cell(E,I,J), true_cell(H,C,K), true_cell(_,G,K), true_cell(_,I,B), true_cell(G,C,L), true_control(red), true_control(A), not true_cell(_,C,J), not true_cell(_,D,J), not true_cell(L,_,J), not true_cell(B,I,J), not index(J).
has_other_value_2(A) :- true_cell(B,C,D), true_cell(E,D,C), true_cell(_,F,D), true_cell(E,F,G), true_control(red), true_control(A), not true_cell(_,C,G), not true_cell(_,D,G), not true_cell(B,F,G), not index(G).
exception_2 :- true_cell(_,A,b), true_cell(_,A,2), true_cell(_,A,1).
has_other_value(green) :- has_other_value_2(_).
has_other_value(A) :- type_agent(A), true_cell(1,_,b), true_cell(B,2,b), not true_cell(B,_,4).
has_other_value(A) :- type_agent(A), true_cell(B,C,D), true_cell(E,C,D), true_cell(B,F,D), E != B, F != C.
has_other_value(A) :- type_agent(A), true_cell(3,B,b), true_cell(C,1,b), true_cell(_,B,D), C != 2, B != 1, not true_cell(C,_,D).
has_other_value(A) :- type_agent(A), true_control(green), not exception_2.
has_other_value(A) :- type_agent(A), index(B), not true_cell(B,_,3), not true_cell(B,_,2).
has_other_value(A) :- type_agent(A), not true_cell(_,_,b).
has_other_value(A) :- type_agent(A), true_cell(_,4,2), true_cell(B,4,B), true_control(green).
has_other_value(A) :- type_agent(A), true_cell(3,_,b), index(B), not true_cell(2,2,B), not true_cell(_,2,4), not true_cell(_,B,B).
has_other_value(A) :- type_agent(A), true_cell(4,_,b), index(B), not true_cell(4,4,4), not true_cell(4,4,B), not true_cell(4,3,4), not true_cell(1,2,3), not true_cell(B,_,3), not true_cell(B,B,4).
has_other_value(A) :- type_agent(A), true_cell(3,B,b), true_control(green), not true_cell(_,B,3).
has_other_value(A) :- type_agent(A), true_cell(2,_,3), index(B), not true_cell(4,4,4), not true_cell(4,4,B), not true_cell(4,3,4), not true_cell(1,2,3), not true_cell(B,_,3), not true_cell(B,B,4).
has_other_value(A) :- type_agent(A), not true_cell(3,_,1), not true_cell(_,1,4).
exception_3 :- true_cell(_,A,b), true_cell(_,A,2), true_cell(_,A,1).
