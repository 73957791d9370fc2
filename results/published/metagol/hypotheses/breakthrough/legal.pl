% legal/2: 100 of 2027 positives and 300 of 2027 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_move/5: 100 of 52519 positives and 300 of 16552665 negatives, seed 0, bias level 3
legal_move(B,_,D,7,2) :- true_cell(D,3,B).
legal_move(B,C,D,E,5) :- true_cell(D,C,B), succ(E,C).
legal_move(_,C,D,6,7) :- true_cell(C,D,black).
legal_move(B,C,D,_,F) :- true_cell(C,1,B), input_move(B,D,3,F,C).
legal_move(B,C,D,E,F) :- true_cell(E,5,B), input_move(B,D,C,E,F).
legal_move(B,C,D,E,_) :- true_cell(C,D,B), input_move(black,C,D,3,E).
legal_move(B,C,D,E,F) :- true_cell(C,D,B), input_move(B,D,E,F,C), succ(E,F).
legal_move(_,_,7,6,6).
legal_move(B,_,D,8,6) :- true_cell(7,D,B).
legal_move(_,7,4,7,5).
legal_move(_,4,_,3,5).
legal_move(_,_,4,6,3).
legal_move(B,C,D,E,F) :- true_cell(C,D,B), input_move(B,F,E,6,D).
legal_move(B,_,6,3,D) :- true_cell(5,D,B).
legal_move(B,_,1,8,D) :- true_cell(1,D,B).
legal_move(black,_,_,1,6).
legal_move(B,C,_,4,2) :- true_cell(3,C,B).
legal_move(B,_,D,4,E) :- true_cell(E,D,B), succ(E,D).
legal_move(B,5,C,D,3) :- true_cell(C,D,B).
legal_move(B,C,D,E,5) :- true_cell(C,E,B), succ(D,C).
legal_move(_,C,_,5,E) :- succ(C,E).
legal_move(B,C,2,7,D) :- true_cell(C,D,B).
legal_move(B,C,D,2,6) :- true_cell(C,D,B).
legal_move(B,_,7,3,D) :- true_cell(4,D,B).
legal_move(B,C,D,E,_) :- true_cell(C,D,B), input_move(B,D,E,5,4).
legal_move(B,C,D,6,6) :- true_cell(C,D,B).
legal_move(B,C,D,E,_) :- true_cell(C,D,B), input_move(B,6,3,E,D).
legal_move(_,_,D,8,_) :- true_cell(D,6,white).
legal_move(_,2,_,3,6).
legal_move(B,C,D,E,F) :- true_cell(C,D,B), input_move(B,D,E,F,C), succ(C,D).
legal_move(B,4,C,_,6) :- true_cell(C,2,B).
legal_move(B,_,2,1,_) :- true_control(B).
legal_move(B,C,D,E,_) :- true_cell(C,D,B), input_move(B,C,D,E,8).
legal_move(B,C,_,7,3) :- true_cell(C,6,B).
legal_move(B,3,C,_,7) :- true_cell(C,6,B).
legal_move(B,_,_,5,4) :- true_control(B).
legal_move(B,C,D,3,7) :- true_cell(C,D,B).
legal_move(_,C,D,5,2) :- true_cell(C,D,white).
legal_move(B,C,_,2,5) :- true_cell(C,7,B).
legal_move(B,7,3,_,D) :- true_cell(1,D,B).
legal_move(_,_,3,7,2).
legal_move(B,1,C,D,4) :- true_cell(D,C,B).
legal_move(B,C,D,3,2) :- true_cell(C,D,B).
legal_move(_,_,_,5,7).
legal_move(B,_,D,8,3) :- true_cell(1,D,B).
legal_move(B,3,C,D,5) :- true_cell(D,C,B).
legal_move(B,_,4,8,D) :- true_cell(D,5,B).
legal_move(B,C,D,E,F) :- true_cell(C,D,white), input_move(B,E,D,F,C).
legal_move(B,C,_,8,4) :- true_cell(C,5,B).
legal_move(B,C,D,E,F) :- true_cell(C,D,B), true_cell(E,C,B), input_move(B,D,C,F,E).
legal_move(B,6,C,6,_) :- true_cell(C,1,B).
legal_move(B,_,2,6,D) :- true_cell(D,3,B).
legal_move(_,7,5,7,_).
legal_move(B,C,2,D,E) :- input_move(B,D,C,E,4).
legal_move(B,C,D,E,F) :- true_cell(7,E,B), input_move(B,E,C,F,D).
legal_move(B,3,C,4,D) :- true_cell(C,D,B).
legal_move(B,C,_,1,5) :- true_cell(3,C,B).
legal_move(B,C,_,1,7) :- true_cell(C,4,B).
legal_move(B,C,D,E,F) :- true_cell(C,6,B), input_move(B,C,D,F,E).
legal_move(_,8,_,8,3).
