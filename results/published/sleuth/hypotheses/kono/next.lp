next_cell(A,B,C) :- does(_,_), true_cell(A,B,C), not changes(A,B).
next_cell(A,B,C) :- does_jump(C,_,_,_,_,A,B).
next_cell(A,B,blank) :- does_jump(_,A,B,_,_,_,_).
next_cell(A,B,C) :- does_move(C,_,_,A,B).
next_cell(A,B,blank) :- does_move(_,A,B,_,_).
next_control(A) :- type_agent(A), not true_control(A).
next_score(A,B) :- does(_,_), true_score(A,B), not does_jump(A,_,_,_,_,_,_).
next_score(A,B) :- does_jump(A,_,_,_,_,_,_), true_score(A,C), incr(C,B).
next_step(A) :- true_step(B), succ(B,A).
changes(A,B) :- does_jump(_,A,B,_,_,_,_).
changes(A,B) :- does_move(_,A,B,_,_).
changes(A,B) :- does_jump(_,_,_,_,_,A,B).
changes(A,B) :- does_move(_,_,_,A,B).
