next_cell(A,B,arrow) :- does_fire(_,A,B).
next_cell(A,B,C) :- does_move(C,_,_,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_move(_,A,B,_,_).
next_justMoved(A,B) :- does_move(_,_,_,A,B).
next_turn(A,B) :- type_turn_2(B), opponent(C,A), not does_fire(A,_,_), not does_move(C,_,_,_,_), not true_turn(_,B).
