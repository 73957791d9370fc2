% legal/2: 150 of 2166 positives and 322 of 2026 negatives, seed 0, bias level 1
legal(B,noop) :- type_agent(B), \+ true_control(B).
legal(B,noop) :- true_cell(3,_,4,B), true_step(29).
legal(B,noop) :- true_cell(2,5,5,B), true_step(33).
legal(_,noop) :- true_step(40).
legal(B,noop) :- true_cell(3,_,5,B), true_step(36).
legal(B,noop) :- true_cell(2,_,4,B), true_step(31).
legal(B,noop) :- true_capture(B,0), true_step(36).
legal(_,noop) :- true_step(39).
legal(B,noop) :- true_cell(4,1,5,B), true_step(32).
legal(B,noop) :- true_capture(B,0), true_capture(_,3).
legal(_,noop) :- true_step(38).
legal(B,noop) :- true_cell(2,_,5,B), true_step(35).
legal(_,noop) :- true_capture(_,3), true_step(27).
legal(_,noop) :- true_capture(_,3), true_step(31).
legal(B,noop) :- true_cell(1,_,2,B), true_step(32).
legal(_,noop) :- true_cell(1,_,2,red).
legal(_,noop) :- true_cell(3,4,2,green).
legal(B,noop) :- true_capture(B,1), true_step(30).
legal(B,noop) :- true_capture(B,1), true_step(37).
legal(B,noop) :- true_cell(3,1,1,B), true_step(32).
legal(B,noop) :- true_cell(3,1,3,B).
legal(B,noop) :- true_cell(3,_,2,B), true_step(36).
legal(B,noop) :- true_cell(3,_,1,B), true_step(35).
legal(B,noop) :- true_cell(4,_,1,B), true_step(30).
legal(_,noop) :- true_cell(1,3,3,green).
legal(B,noop) :- true_cell(1,_,5,B), true_step(36).
legal(B,noop) :- true_capture(B,C), true_cell(4,5,C,B).
legal(_,noop) :- true_step(41).
legal(B,noop) :- true_cell(4,1,2,B).
legal(_,noop) :- true_capture(red,1), true_step(36).
% legal_move/5: 100 of 14999 positives and 450 of 5417833 negatives, seed 0, bias level 3
legal_move(B,C,D,E,F) :- true_cell(C,D,F,B), forward(C,1,D,E,B).
legal_move(B,C,_,1,E) :- true_cell(E,C,3,B).
legal_move(_,2,2,3,3).
legal_move(_,C,D,E,F) :- true_cell(C,D,E,red), captureadd(F,E).
legal_move(B,C,D,E,F) :- true_cell(D,E,C,B), diagonal(C,F,E,1).
legal_move(B,C,2,D,_) :- true_cell(3,C,D,B).
legal_move(B,C,_,E,F) :- true_cell(C,E,1,B), stepcount(F,C).
legal_move(B,3,_,D,E) :- true_cell(D,1,E,B).
legal_move(B,C,D,_,_) :- true_capture(B,C), true_cell(C,D,4,B).
legal_move(_,C,_,E,F) :- true_cell(C,E,F,red), captureadd(C,E).
legal_move(_,C,D,5,E) :- diagonal(C,D,E,2).
legal_move(red,5,_,4,4).
legal_move(B,C,D,_,1) :- true_cell(C,D,3,B).
legal_move(B,C,_,5,E) :- true_cell(E,5,C,B).
