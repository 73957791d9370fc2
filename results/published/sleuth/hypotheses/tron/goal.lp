goal(A,100) :- true_at(B,C,_), true_at(D,E,F), true_marked(B,C), controls(A,F), not true_marked(D,E).
goal(A,0) :- true_at(B,C,D), true_marked(B,C), controls(A,D).
