terminal :- true_connected(22,d,4).
terminal :- true_connected(A,B,C), true_step(D), middle(B,C), succ(A,D), not condition.
terminal :- true_step(61).
condition :- not true_cell(a,_,green), not true_step(44).
condition :- true_step(A), succ(B,A), not true_connected(37,e,_), not true_connected(B,i,_), not true_connected(B,_,1).
