legal(A,up) :- type_agent(A), not true_at(_,5,_).
legal(A,noop) :- type_agent(A).
legal(A,left) :- type_agent(A), true_at(3,B,x), succ(B,_).
legal(A,right) :- type_agent(A), true_at(1,B,x), succ(B,_).
legal(A,right) :- type_agent(A), true_at(B,5,x), succ(B,_).
legal(A,down) :- type_agent(A), true_at(B,4,x), succ(B,_).
legal(A,down) :- type_agent(A), true_at(B,3,x), succ(B,_).
legal(A,right) :- type_agent(A), true_at(B,C,x), succ(B,D), not true_at(D,C,_).
legal(A,up) :- type_agent(A), true_at(B,C,x), succ(C,D), not true_at(B,D,_).
legal(A,left) :- type_agent(A), true_at(B,C,x), succ(D,B), not true_at(D,C,_).
legal(A,down) :- type_agent(A), true_at(B,C,x), succ(D,C), not true_at(B,D,_).
