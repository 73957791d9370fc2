legal(white,A) :- type_action(A), not exception.
legal(black,A) :- type_action(A), not true_cell(_,_,bp).
legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_move(A,B,C,D,E) :- true_cell(B,C,wp), true_control(A), input_move(A,B,C,D,E), nextRank(C,E), not exception_2(D,E).
legal_move(white,A,B,C,D) :- true_cell(A,B,wk), true_control(white), input_move(white,A,B,C,D), not true_cell(C,D,_).
legal_move(A,B,C,D,E) :- true_cell(B,C,bp), true_control(A), input_move(A,B,C,D,E), nextRank(E,C), not exception_2(D,E).
legal_move(black,A,B,C,D) :- true_cell(A,B,bk), true_control(black), input_move(black,A,B,C,D), not true_cell(C,D,_).
legal_move(A,B,C,D,E) :- true_cell(B,C,F), true_cell(D,E,G), true_control(A), input_move(A,B,C,D,E), G != F.
exception :- true_cell(_,A,wp), nextRank(A,_).
exception_2(A,B) :- true_cell(A,B,_).
