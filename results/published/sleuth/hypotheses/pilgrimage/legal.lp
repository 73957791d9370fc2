legal(A,B) :- type_agent(A), type_action(B), not legal_move(A,_,_,_,_), not legal_place_pilgrim(A,_,_), not legal_raise(A,_,_).
legal_move(A,B,C,D,E) :- true_builder(A,D,E), adjacent(B,C,D,E), not true_builder(_,B,C), not true_control(A), not condition(B,C,D,E), not exception(B,C,D,E), not exception_2(A), not exception_3(B,C).
legal_move(A,B,C,D,E) :- true_cell(B,C,F), true_control(A), true_moves(A,_), adjacent(B,C,D,E), board_succ_3_times(_,F), not true_builder(_,B,C), not true_pilgrim(_,B,C), not exception_4(A,D,E).
legal_place_pilgrim(A,B,C) :- true_builder(A,B,C), true_control(A), true_phase(A,place_pilgrim).
legal_raise(A,B,C) :- true_builder(A,B,C), true_control(A), not true_cell(B,C,5), not true_moves(A,_).
condition(A,B,C,D) :- true_cell(A,B,E), true_cell(C,D,F), not adjacent(E,_,F,_).
condition(A,B,C,D) :- type_pos(A), type_pos(B), true_cell(C,D,E), board_succ(_,E), not true_cell(A,B,_).
condition(A,B,C,D) :- type_pos(A), type_pos(B), type_pos(C), type_pos(D), true_moves(E,_), not true_control(E).
exception(A,B,C,D) :- type_pos(C), type_pos(D), true_cell(A,B,E), board_succ(_,E), not true_cell(C,D,_).
exception_2(A) :- true_phase(A,place_pilgrim).
exception_3(A,B) :- true_pilgrim(_,A,B).
board_succ_3_times(A,B) :- board_succ(A,C), board_succ(C,D), board_succ(D,B).
exception_4(A,B,C) :- type_agent(A), type_pos(B), type_pos(C), not true_builder(A,B,C), not true_pilgrim(A,B,C).
