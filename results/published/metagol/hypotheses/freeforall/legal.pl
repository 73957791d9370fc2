% legal/2: 100 of 1820 positives and 300 of 1820 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_move/5: 100 of 21643 positives and 300 of 8717997 negatives, seed 0, bias level 3
legal_move(B,C,D,E,F) :- true_cell(C,D,B), orthogonal(C,E,7,F).
legal_move(_,_,_,2,_) :- true_step(29).
legal_move(_,C,D,E,F) :- true_capture(red,E), ell(C,D,E,F).
legal_move(B,C,D,E,F) :- true_cell(D,C,B), ell(C,E,F,7).
legal_move(B,C,D,E,F) :- true_cell(C,D,B), orthogonal(D,E,7,F).
legal_move(_,2,3,_,4).
legal_move(B,C,_,6,E) :- true_cell(E,C,B).
legal_move(_,C,D,E,F) :- true_step(12), ell(C,D,E,F).
legal_move(_,3,_,2,5).
legal_move(B,C,D,_,_) :- true_cell(C,D,B), true_step(22).
legal_move(_,_,_,5,_) :- true_step(28).
legal_move(_,_,_,_,2) :- true_step(13).
legal_move(_,2,_,_,_) :- true_step(9).
legal_move(blue,_,_,_,_) :- true_step(18).
legal_move(_,_,3,3,2).
legal_move(B,C,D,_,F) :- true_cell(C,D,B), add(C,4,F).
legal_move(B,C,D,E,_) :- true_cell(C,E,B), add(E,D,7).
legal_move(B,C,D,_,F) :- true_cell(C,D,B), add(C,F,6).
legal_move(B,C,D,3,_) :- spawns(C,D,B).
legal_move(_,_,_,_,5) :- true_step(31).
legal_move(B,4,C,3,D) :- true_cell(D,C,B).
legal_move(_,_,4,4,5).
