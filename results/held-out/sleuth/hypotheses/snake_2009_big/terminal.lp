terminal :- not exception.
terminal :- true_pos(c03,r6).
exception :- true_cell(A,B,point), true_pos(C,D), nextcell(C,D,_,A,B).
exception :- true_cell(A,B,exit), true_pos(C,D), nextcell(A,B,_,C,D).
exception :- true_cell(A,B,b), true_pos(C,D), nextcell(C,D,_,A,B), not true_step(50).
