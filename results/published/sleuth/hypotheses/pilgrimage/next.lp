next_builder(A,B,C) :- does_move(A,B,C,_,_), not exception(A,B).
next_builder(A,B,C) :- true_builder(A,B,C), not does_move(_,_,_,B,C), not exception_2(B,C).
next_builder(A,B,C) :- true_builder(A,B,C), true_builder(_,D,_), condition(A,D).
next_cell(A,B,1) :- does_raise(_,A,B), not true_cell(A,B,_).
next_cell(A,B,C) :- does_raise(_,A,B), true_cell(A,B,D), board_succ(D,C).
next_cell(A,B,C) :- true_cell(A,B,C), not does_raise(_,A,B).
next_control(A) :- type_agent(A), not true_control(A).
next_moves(A,20) :- does_place_pilgrim_action(A,_,_).
next_moves(A,B) :- true_moves(A,C), succ(B,C).
next_phase(A,place_pilgrim) :- does(A,_), true_control(A), not true_moves(A,_).
next_phase(A,pilgrimage) :- does_place_pilgrim_action(A,_,_).
next_phase(A,B) :- does_raise(_,_,_), true_phase(A,B).
next_phase(A,B) :- true_control(C), true_moves(C,_), true_phase(A,B).
next_phase(A,B) :- true_phase(A,B), not true_control(A).
next_pilgrim(A,B,C) :- does_move(A,B,C,D,E), true_pilgrim(_,D,E).
next_pilgrim(A,B,C) :- does_place_pilgrim_action(A,B,C).
next_pilgrim(A,B,C) :- true_pilgrim(A,B,C), not does_move(_,_,_,B,C).
exception(A,B) :- type_agent(A), does_move(C,B,_,D,E), true_control(C), not true_builder(A,D,E).
exception_2(A,B) :- does_place_pilgrim_action(_,A,B).
condition(A,B) :- type_agent(A), does_move(C,B,_,D,E), true_control(C), not true_builder(A,D,E).
