legal(A,noop) :- type_agent(A).
legal(A,up) :- true_at(_,B,C), controls(A,C), succ(B,_).
legal(A,right) :- controls(A,B), not true_at(5,_,B).
legal(A,left) :- controls(A,B), not true_at(1,_,B).
legal(A,down) :- controls(A,B), not true_at(_,1,B).
