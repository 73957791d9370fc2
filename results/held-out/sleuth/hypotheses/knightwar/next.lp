next_cell(A,B,C) :- does_move(C,_,_,A,B).
next_cell(A,B,hole) :- does_move(_,A,B,_,_).
next_cell(A,B,C) :- true_cell(A,B,C), not does_move(C,_,_,_,_).
next_score(A,B) :- does(A,_), true_score(A,B).
next_score(A,B) :- true_score(A,C), plus(score,C,B), not does(A,_).
