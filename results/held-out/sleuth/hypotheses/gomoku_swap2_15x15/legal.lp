legal(A,B) :- type_agent(A), type_action(B), true_control(_), not true_control(A).
legal(player1,A) :- type_action(A), true_setupStep(5).
legal(player1,A) :- type_action(A), true_setupStep(4).
legal(player2,A) :- type_action(A), true_setupStep(B), B != 5, not true_setupStep(4).
legal_pick(player1,A) :- type_color(A), true_setupStep(6).
legal_pick(player2,A) :- type_color(A), true_setupStep(4).
legal_place(A,B,C) :- type_agent(A), type_index(B), type_index(C), not true_cell(B,C,_), not true_setupStep(6), not legal(A,_).
