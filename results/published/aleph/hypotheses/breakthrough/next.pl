% next_cell/3: 60 of 60220 positives and 250 of 203460 negatives, seed 0, bias level 1
next_cell(B,_,D) :- does_move(D,E,_,B,E), true_cell(E,B,_).
next_cell(B,C,D) :- B = 5, true_cell(B,C,D), type_agent(D), \+ true_control(D).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,C,black), true_control(white).
next_cell(B,C,D) :- does_move(black,B,E,_,_), distinct(E,C), true_cell(C,E,D).
next_cell(B,C,D) :- C = 4, true_cell(B,C,D), true_cell(C,C,white).
next_cell(B,C,D) :- C = 1, true_cell(B,C,D), type_agent(D), \+ true_control(D).
next_cell(B,C,D) :- does_move(_,F,_,F,_), distinct(F,B), true_cell(B,C,D).
next_cell(B,C,D) :- does_move(white,4,3,3,4), true_cell(B,C,D).
next_cell(B,C,D) :- does_move(D,E,C,_,_), true_cell(B,C,D), distinct(E,B).
next_cell(B,C,_) :- B = 8, true_cell(B,C,white), true_control(black).
next_cell(B,C,_) :- B = 4, true_cell(C,B,white), true_control(white).
next_cell(B,C,D) :- C = 3, true_cell(B,C,D), type_agent(D), \+ true_control(D).
next_cell(B,C,D) :- does_move(D,E,_,B,_), true_cell(B,C,D), succ(E,B).
next_cell(B,C,D) :- does_move(D,_,F,_,_), distinct(F,C), true_cell(B,C,D).
next_cell(B,C,D) :- C = 8, true_cell(B,C,D), type_agent(D), \+ true_control(D).
next_cell(B,C,D) :- C = 7, true_cell(B,C,D), type_agent(D), \+ true_control(D).
% next_control/1: 60 of 2060 positives and 200 of 2060 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
