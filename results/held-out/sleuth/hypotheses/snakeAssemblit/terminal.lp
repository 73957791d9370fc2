terminal :- true_at(A,5,5), true_cell(2,5,A).
terminal :- true_cell(A,3,blue), true_cell(A,2,B), true_cell(C,_,B), succ(A,C).
terminal :- true_cell(A,B,C), true_cell(A,B,D), D != C.
terminal :- true_cell(A,_,_), not col(A).
terminal :- true_cell(_,A,_), not col(A).
terminal :- true_step(A), game_end(A).
