% legal/2: 60 of 2027 positives and 200 of 2027 negatives, seed 0, bias level 0
legal(B,_) :- B = white, true_control(black).
legal(B,_) :- B = black, true_control(white).
% legal_move/5: 60 of 52519 positives and 250 of 16552665 negatives, seed 0, bias level 2
legal_move(B,C,D,E,F) :- true_cell(5,3,black), true_cell(5,6,black), true_control(B), type_int(E), type_int(F), type_agent(B), \+ true_cell(E,F,B), type_int(F), type_int(F), \+ true_cell(F,F,white), type_int(D), type_int(C), \+ succ(D,C).
legal_move(B,C,D,E,F) :- F = 3, true_cell(C,D,B), true_cell(E,G,black), true_control(B), type_int(E), type_int(F), type_agent(B), \+ true_cell(E,F,B), type_int(G), type_int(G), type_agent(B), \+ true_cell(G,G,B).
legal_move(B,_,D,E,_) :- true_cell(3,3,black), true_cell(8,7,black), true_control(B), type_int(D), type_int(E), \+ succ(D,E).
legal_move(B,C,D,E,F) :- D = 7, true_cell(C,D,B), type_int(E), type_int(F), type_agent(B), \+ true_cell(E,F,B), true_cell(G,F,black), type_int(F), type_int(G), type_agent(B), \+ true_cell(F,G,B), true_control(B).
legal_move(B,C,D,E,F) :- E = 8, C = 7, true_cell(E,C,_), true_cell(C,D,B), type_int(D), type_int(F), \+ true_cell(D,F,black).
legal_move(B,C,D,E,F) :- true_cell(5,6,white), true_control(B), type_int(E), type_int(C), type_agent(B), \+ true_cell(E,C,B), type_int(D), type_int(E), type_agent(B), \+ true_cell(D,E,B), type_int(F), type_int(F), \+ true_cell(F,F,white), type_int(F), type_int(E), \+ succ(F,E).
legal_move(B,C,D,E,F) :- F = 5, true_cell(C,D,B), true_control(B), type_int(F), type_int(E), type_agent(B), \+ true_cell(F,E,B), type_int(E), type_int(F), type_agent(B), \+ true_cell(E,F,B), distinct(F,E).
legal_move(B,C,D,E,F) :- D = 8, true_cell(F,F,black), type_int(E), type_int(F), type_agent(B), \+ true_cell(E,F,B), true_cell(C,D,black).
legal_move(B,C,D,E,F) :- D = 8, true_cell(3,6,black), true_cell(3,8,black), type_int(E), type_int(F), type_agent(B), \+ true_cell(E,F,B), type_int(E), type_int(C), type_agent(B), \+ true_cell(E,C,B), type_int(D), type_int(F), \+ true_cell(D,F,white).
legal_move(B,_,D,E,F) :- D = 3, true_cell(F,D,B), true_control(B), type_int(E), type_int(F), type_agent(B), \+ true_cell(E,F,B).
legal_move(B,C,D,E,F) :- C = 5, true_cell(C,D,B), type_int(C), type_int(E), type_agent(B), \+ true_cell(C,E,B), true_cell(G,F,white), type_int(F), type_int(G), type_agent(B), \+ true_cell(F,G,B), type_int(E), type_int(G), type_agent(B), \+ true_cell(E,G,B).
legal_move(B,C,D,C,E) :- true_cell(C,D,B), true_cell(2,2,white), type_int(C), type_int(E), \+ true_cell(C,E,black), type_int(C), type_int(E), \+ true_cell(C,E,white), type_int(E), type_int(C), \+ succ(E,C).
