goal(A,0) :- type_agent(A), not has_other_value(_).
goal(A,100) :- type_agent(A), true_success(30).
goal(A,75) :- type_agent(A), true_success(26).
goal(A,50) :- type_agent(A), true_success(20).
goal(A,25) :- type_agent(A), true_success(15).
has_other_value(A) :- type_agent(A), true_success(15).
has_other_value(A) :- type_agent(A), true_success(20).
has_other_value(A) :- type_agent(A), true_success(26).
has_other_value(A) :- type_agent(A), true_success(30).
