legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_jump(A,B,C,D,E) :- true_control(A), true_piece(B,C,A,_), true_piece(F,G,H,_), diagonal(I,B,C,F,G), diagonal(I,F,G,D,E), opponent(A,H), not exception(B,C), not exception_2(A,B,C,E), not exception_3(D,E).
legal_move(A,B,C,D,E) :- true_control(A), true_piece(B,C,A,F), diagonal(G,B,C,D,E), heads(A,F,G), not true_piece(D,E,_,_), not legal_jump(_,_,_,_,_).
exception(A,B) :- type_jump_1(A), type_jump_2(B), true_jumping(_,_), not true_jumping(A,B).
exception_2(A,B,C,D) :- type_jump_2(D), true_piece(B,C,_,man), diagonal(E,B,C,F,G), heads(A,man,E), not diagonal(_,_,D,F,G).
exception_3(A,B) :- true_piece(A,B,_,_).
