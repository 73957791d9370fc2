goal(A,100) :- type_agent(A), true_success(B), less_than(19,B).
goal(A,50) :- type_agent(A), true_success(B), less_than(B,20), not condition.
goal(A,0) :- type_agent(A), true_success(B), less_than(B,10).
condition :- true_success(A), less_than(A,10).
