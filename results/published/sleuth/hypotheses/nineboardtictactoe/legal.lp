legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_play(xplayer,A,B,C,D,x) :- type_pos(A), type_pos(B), type_pos(C), type_pos(D), not true_currentboard(_,_).
legal_play(A,B,C,D,E,F) :- type_pos(D), type_pos(E), true_control(A), true_currentboard(B,C), input_play(A,_,_,_,B,F), not true_mark(B,C,D,E,_).
