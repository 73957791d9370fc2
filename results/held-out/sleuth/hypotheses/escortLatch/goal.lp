goal(A,50) :- type_agent(A), not true_cell(_,8,wk), not true_cell(_,1,bk).
goal(white,100) :- true_cell(_,8,wk).
goal(black,0) :- true_cell(_,8,wk).
goal(white,0) :- true_cell(_,1,bk).
goal(black,100) :- true_cell(_,1,bk).
