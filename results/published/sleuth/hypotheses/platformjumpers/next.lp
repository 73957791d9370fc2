next_cell(A,B,C) :- type_pos(B), does_col(A,C), not true_rowed(B).
next_cell(A,B,C) :- type_pos(C), does_row(A,B), not true_coled(C).
next_cell(A,B,C) :- true_cell(A,B,C).
next_coled(A) :- does_col(_,A).
next_coled(A) :- true_coled(A).
next_control(A) :- type_agent(A), not true_control(A).
next_jumper(A,B,C) :- does_jump(A,B,C,_,_).
next_jumper(A,B,C) :- true_jumper(A,B,C), not does_jump(_,_,_,B,C).
next_rowed(A) :- does_row(_,A).
next_rowed(A) :- true_rowed(A).
