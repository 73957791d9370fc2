% legal/2: 60 of 116 positives and 116 of 116 negatives, seed 0, bias level 0
legal(B,_) :- B = red, true_control(black).
legal(B,_) :- B = black, true_control(red).
% legal_move/3: 60 of 152 positives and 250 of 5648 negatives, seed 0, bias level 2
legal_move(_,C,_) :- true_step(15), type_pos(C), \+ true_cell(C,black), type_pos(C), \+ true_cell(C,blank), \+ true_cell(c,red), \+ true_cell(d,black), \+ true_cell(e,blank).
legal_move(B,C,D) :- D = e, true_cell(D,blank), true_control(B), input_move(E,C,D), type_pos(C), type_mark(E), \+ true_cell(C,E), type_agent(E), \+ true_control(E).
legal_move(B,C,D) :- true_cell(a,blank), true_control(B), adjacent(D,C), type_pos(D), \+ true_cell(D,black), type_pos(D), \+ true_cell(D,red), \+ true_step(18).
legal_move(B,C,D) :- C = e, true_cell(D,blank), true_control(B), input_move(E,C,D), type_pos(C), type_mark(E), \+ true_cell(C,E), type_agent(E), \+ true_control(E).
legal_move(B,C,D) :- C = a, true_cell(D,blank), true_control(B), adjacent(C,D), \+ true_step(18).
legal_move(B,C,D) :- C = c, true_cell(C,B), true_cell(D,blank), true_control(B).
