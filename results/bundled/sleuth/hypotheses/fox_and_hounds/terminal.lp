terminal :- not exception.
terminal :- true_cell(_,8,fox).
exception :- true_cell(A,B,C), true_control(C), input_move(C,A,B,D,E), not true_cell(D,E,_).
