legal(A,right) :- true_at(B,C,D), controls(A,D), succ(B,E), not true_at(E,C,_).
legal(A,up) :- true_at(B,C,D), controls(A,D), succ(C,E), not true_at(B,E,_).
legal(A,left) :- true_at(B,C,D), controls(A,D), succ(E,B), not true_at(E,C,_).
legal(A,down) :- true_at(B,C,D), controls(A,D), succ(E,C), not true_at(B,E,_).
