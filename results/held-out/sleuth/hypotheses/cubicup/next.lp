next_control(A) :- does(A,_), not exception(A), not exception_2.
next_control(A) :- opponent(A,B), condition(B), not true_cubes(A,0).
next_cube(A,B,C,D) :- does_put(D,A,B,C).
next_cube(A,B,C,D) :- true_cube(A,B,C,D).
next_cubes(A,B) :- does(A,_), true_cubes(A,B).
next_cubes(A,B) :- true_control(A), true_cubes(A,C), succ(B,C).
exception(A) :- does_put(_,B,C,D), true_cube(B,C,E,A), true_cube(B,F,E,A), true_cube(G,F,E,A), succ(E,D), succ(F,C), succ(G,B).
exception_2 :- true_cubes(_,0).
condition(A) :- does_put(_,B,C,D), true_cube(B,C,E,A), true_cube(B,F,E,A), true_cube(G,F,E,A), succ(E,D), succ(F,C), succ(G,B).
condition(A) :- type_agent(A), true_cubes(_,0).
