goal(A,100) :- true_cube(_,_,6,A), true_cube(_,_,5,A).
goal(A,50) :- type_agent(A), true_cube(_,_,6,B), not true_cube(_,_,5,B).
goal(A,0) :- type_agent(A), true_cube(_,_,6,B), true_cube(_,_,5,B), B != A.
