next_control(A) :- type_agent(A), not true_control(A).
next_currentboard(A,B) :- does_play(_,_,_,A,B,_).
next_mark(A,B,C,D,E) :- does_play(_,A,B,C,D,E).
next_mark(A,B,C,D,E) :- true_mark(A,B,C,D,E).
