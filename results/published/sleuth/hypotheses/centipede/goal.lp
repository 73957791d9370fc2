goal(A,100) :- type_agent(A), not true_dir(_,_).
goal(A,10) :- type_agent(A), not has_other_value(_).
goal(A,0) :- type_agent(A), true_at(_,1,c).
has_other_value(A) :- type_agent(A), true_at(_,1,c).
has_other_value(A) :- type_agent(A), not true_dir(_,_).
