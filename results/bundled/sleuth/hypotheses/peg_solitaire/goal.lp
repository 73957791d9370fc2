goal(A,30) :- type_agent(A), count_true_peg(3).
goal(A,60) :- type_agent(A), count_true_peg(2).
goal(A,100) :- type_agent(A), count_true_peg(1).
goal(A,0) :- type_agent(A), at_least_true_peg(4).
count_true_peg(N) :- N = #count{ A : true_peg(A) }.
at_least_true_peg(M) :- count_true_peg(N), M = 0..N.
