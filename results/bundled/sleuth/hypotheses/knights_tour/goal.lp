goal(A,50) :- type_agent(A), column(B), not true_visited(B,2), not condition.
goal(A,0) :- type_agent(A), corner(B,C), not true_visited(B,C).
goal(A,100) :- type_agent(A), count_true_visited(12).
condition :- corner(A,B), not true_visited(A,B).
count_true_visited(N) :- N = #count{ A,B : true_visited(A,B) }.
