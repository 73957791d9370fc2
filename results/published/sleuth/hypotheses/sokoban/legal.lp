legal(A,noop) :- type_agent(A).
legal(A,up) :- type_agent(A), true_at(B,C,x), true_at(B,D,E), is_box(E), succ(C,D), succ(D,F), not true_at(B,F,_).
legal(A,right) :- type_agent(A), true_at(B,C,x), succ(B,D), not true_at(D,C,_).
legal(A,right) :- type_agent(A), true_at(B,C,x), succ(B,D), succ(D,E), not true_at(D,C,wall), not true_at(E,C,_).
legal(A,up) :- type_agent(A), true_at(B,C,x), succ(C,D), not true_at(B,D,_).
legal(A,left) :- type_agent(A), true_at(B,C,x), succ(D,B), not true_at(D,C,_).
legal(A,left) :- type_agent(A), true_at(B,C,x), succ(D,B), succ(E,D), not true_at(D,C,wall), not true_at(E,C,_).
legal(A,down) :- type_agent(A), true_at(B,C,x), succ(D,C), not true_at(B,D,_).
legal(A,down) :- type_agent(A), true_at(B,C,x), succ(D,C), succ(E,D), not true_at(B,D,wall), not true_at(B,E,_).
