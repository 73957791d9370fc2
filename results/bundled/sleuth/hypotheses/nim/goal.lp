goal(A,0) :- type_agent(A), not true_control(A), not exception.
goal(A,100) :- true_control(A), not exception.
goal(A,50) :- type_agent(A), condition.
exception :- true_heap(A,B), true_heap(C,D), less_than(E,B), succ(E,D), C != A.
condition :- true_heap(A,B), true_heap(C,D), less_than(E,B), succ(E,D), C != A.
