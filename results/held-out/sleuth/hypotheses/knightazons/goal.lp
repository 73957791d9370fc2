goal(A,0) :- type_agent(A), not true_cell(9,5,_), not exception(A).
goal(A,0) :- type_agent(A), not true_cell(9,5,_), not true_cell(_,1,black), not exception_2(A).
goal(A,0) :- type_agent(A), not true_cell(9,3,_), not true_cell(2,3,_).
goal(A,0) :- type_agent(A), not true_cell(9,_,A), not at_least_true_cell(68).
goal(A,0) :- type_agent(A), not true_cell(2,10,_), not true_control(A).
goal(A,0) :- type_agent(A), true_cell(8,10,B), true_cell(1,6,_), true_cell(_,1,C), role(C), at_least_true_cell(68), not at_least_true_cell_2(B,70).
goal(A,0) :- type_agent(A), true_cell(8,_,white), not true_cell(9,_,black), not true_cell(_,2,A).
goal(A,0) :- type_agent(A), true_cell(6,8,_), true_cell(B,C,_), true_control(D), knightmove(E,B,F,C), not true_cell(8,F,_), not true_cell(7,_,D), not true_cell(1,C,_), not true_cell(E,8,_), not true_cell(C,C,_).
goal(A,0) :- type_agent(A), true_cell(5,7,_), knightmove(B,_,C,D), not true_cell(9,5,_), not true_cell(8,C,_), not true_cell(1,D,_), not true_cell(B,8,_), not true_cell(D,D,_).
goal(A,0) :- type_agent(A), true_cell(1,9,_), true_cell(_,7,white), not true_cell(10,_,white).
goal(A,0) :- type_agent(A), true_cell(_,5,black), not at_least_true_cell(70).
goal(A,0) :- type_agent(A), true_cell(_,3,white), not at_least_true_cell(70).
goal(A,0) :- true_cell(B,3,_), true_cell(C,D,A), true_control(A), knightmove(C,D,B,E), not true_cell(8,C,_), not true_cell(_,6,black), not true_cell(E,_,A), not true_cell(B,C,_).
goal(A,0) :- type_agent(A), true_cell(_,2,white), not true_cell(9,3,_).
goal(A,0) :- true_cell(B,B,white), true_cell(C,_,white), true_cell(B,D,white), true_cell(C,E,A), true_cell(_,D,A), at_least_true_cell_2(_,64), not true_cell(_,E,white).
goal(A,0) :- true_cell(B,B,white), true_cell(C,D,A), true_cell(E,F,A), true_cell(B,F,_), true_cell(C,F,G), true_cell(E,B,G), at_least_true_cell_2(_,64), not true_cell(_,D,white).
goal(A,0) :- true_cell(_,B,A), not true_cell(B,8,_), not true_control(A).
goal(A,0) :- true_cell(B,C,A), knightmove(B,C,D,E), not true_cell(8,D,_), not true_cell(1,E,_), not true_cell(B,8,_), not knightmove(C,C,D,_).
goal(A,0) :- true_cell(B,C,A), knightmove(B,C,D,E), not true_cell(5,E,_), not true_cell(_,D,black), not true_cell(B,1,_), not true_cell(D,D,_), not true_cell(E,E,_).
goal(A,0) :- true_cell(B,C,A), knightmove(B,C,D,_), knightmove(B,B,C,_), not true_cell(_,8,white), not true_cell(B,1,_), not true_cell(D,D,_).
goal(A,0) :- type_agent(A), true_cell(_,B,_), true_control(C), not true_cell(7,_,C), not true_cell(1,B,_), not true_cell(B,B,_), not exception_3(A).
goal(A,0) :- type_agent(A), true_control(B), at_least_true_cell(67), not true_cell(6,_,B), not true_cell(3,9,_), not true_cell(_,10,B).
goal(A,0) :- type_agent(A), true_control(B), at_least_true_cell(67), not true_cell(3,9,arrow), not true_cell(1,3,arrow), not true_cell(_,10,B).
goal(A,0) :- type_agent(A), knightmove(B,C,_,D), knightmove(B,B,E,_), condition(_), not true_cell(8,B,_), not true_cell(_,6,black), not true_cell(C,10,_), not true_cell(C,6,_), not true_cell(D,_,white), not true_cell(B,E,arrow), not exception_4(A).
exception(A) :- type_agent(A), index(B), B != 1, not true_cell(_,B,A), not true_cell(B,B,_).
exception_2(A) :- true_cell(B,C,A), not true_cell(_,B,black), not true_cell(_,B,A), not plus(2,_,C).
exception_2(A) :- true_cell(B,C,A), knightmove(D,E,B,C), plus(B,D,E), not true_cell(E,C,_).
exception_3(A) :- true_cell(_,B,A), true_cell(B,_,C), true_control(C).
condition(A) :- true_cell(B,C,A), not true_cell(_,B,black), not true_cell(_,B,A), not plus(2,_,C).
condition(A) :- true_cell(B,C,A), knightmove(D,E,B,C), plus(B,D,E), not true_cell(E,C,_).
exception_4(A) :- true_cell(1,8,A).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
count_true_cell_2(C,N) :- type_cell_3(C), N = #count{ A,B : true_cell(A,B,C) }.
at_least_true_cell_2(C,M) :- count_true_cell_2(C,N), M = 0..N.
