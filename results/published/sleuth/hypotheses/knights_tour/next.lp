next_cell(A,B,knight) :- does_move(_,_,_,A,B).
next_cell(A,B,hole) :- true_cell(A,B,_).
next_moveCount(A) :- true_moveCount(B), add(1,_,B,A).
