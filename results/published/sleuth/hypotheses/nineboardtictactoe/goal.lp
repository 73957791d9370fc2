goal(A,0) :- type_agent(A), not exception(A).
goal(A,100) :- type_agent(A), line(_,_,_), not true_control(A).
line(A,B,C) :- true_mark(A,B,1,D,C), true_mark(A,B,2,D,C), true_mark(A,B,3,D,C).
line(A,B,C) :- true_mark(A,B,D,1,C), true_mark(A,B,D,2,C), true_mark(A,B,D,3,C).
line(A,B,C) :- true_mark(A,B,1,1,C), true_mark(A,B,2,2,C), true_mark(A,B,3,3,C).
line(A,B,C) :- true_mark(A,B,1,3,C), true_mark(A,B,2,2,C), true_mark(A,B,3,1,C).
exception(A) :- type_agent(A), line(_,_,_), not true_control(A).
