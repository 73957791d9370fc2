next_cell(A,B) :- does(_,_), true_cell(A,B), role(B), not does_move(_,A,_).
next_cell(A,B) :- does_move(B,_,A).
next_cell(A,blank) :- does_move(_,A,_).
next_control(A) :- type_agent(A), not true_control(A).
next_step(A) :- true_step(B), succ(B,A).
