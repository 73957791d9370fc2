goal(A,50) :- type_agent(A), not condition(_).
goal(A,0) :- true_score(A,B), true_score(_,C), less_than(B,C).
goal(A,100) :- true_score(A,B), true_score(_,C), less_than(C,B).
condition(A) :- true_score(A,B), true_score(_,C), less_than(B,C).
