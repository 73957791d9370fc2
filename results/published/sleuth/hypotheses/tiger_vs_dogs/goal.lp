goal(d,100) :- true_cell(3,3,d).
goal(t,0) :- true_cell(_,3,t).
goal(t,100) :- true_cell(_,1,t).
goal(A,0) :- true_cell(_,B,A), plusplus(_,B), not true_cell(3,3,A).
