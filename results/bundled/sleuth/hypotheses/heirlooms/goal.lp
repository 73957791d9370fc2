goal(A,30) :- type_agent(A), not exception.
goal(A,70) :- true_owns(A,B), true_owns(A,C), true_owns(D,E), true_owns(D,F), pair(E,F), pair(B,C), sibling(A,D).
goal(A,100) :- true_owns(A,B), true_owns(A,C), pair(B,C), not condition(_).
goal(A,0) :- type_agent(A), condition_2(B), B != A.
exception :- true_owns(A,B), true_owns(A,C), pair(B,C).
condition(A) :- true_owns(A,B), true_owns(A,C), true_owns(D,E), true_owns(D,F), pair(E,F), pair(B,C), sibling(A,D).
condition_2(A) :- true_owns(A,B), true_owns(A,C), pair(B,C), not condition(_).
