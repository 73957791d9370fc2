legal_press(A,B,C,D) :- type_agent(A), type_index(C), type_index(D), true_seriesGame(B).
