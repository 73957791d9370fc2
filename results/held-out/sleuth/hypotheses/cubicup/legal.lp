legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_put(A,B,C,D) :- true_control(A), true_cube(B,C,E,ground), opponent(A,F), succ(_,C), succ(E,D), not true_cube(B,C,D,_), not line_of_2(_,F).
legal_put(A,B,C,D) :- true_control(A), true_cube(B,C,E,ground), opponent(A,F), succ(_,C), succ(E,D), not true_cube(B,C,D,_), not line_of_2_2(_,F).
legal_put(A,B,C,D) :- true_control(A), true_cube(B,C,E,_), true_cube(B,F,E,_), true_cube(G,F,E,_), succ(G,B), succ(F,C), succ(E,D), not true_cube(B,C,D,_).
line_of_2(A,B) :- true_cube(C,A,D,B), true_cube(E,A,D,B), succ(C,E).
line_of_2(A,B) :- true_cube(C,A,D,B), true_cube(C,A,E,B), succ(D,E).
line_of_2_2(A,B) :- true_cube(A,C,D,B), true_cube(A,E,D,B), succ(C,E).
line_of_2_2(A,B) :- true_cube(A,C,D,B), true_cube(A,C,E,B), succ(D,E).
