goal(A,50) :- type_agent(A), not more_true_cell(_,_).
goal(A,100) :- more_true_cell(A,_).
goal(A,0) :- more_true_cell(_,A).
count_true_cell(C,N) :- type_agent(C), N = #count{ A,B : true_cell(A,B,C) }.
more_true_cell(A,B) :- count_true_cell(A,M), count_true_cell(B,N), M > N.
