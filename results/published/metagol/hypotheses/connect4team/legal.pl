% legal/2: 100 of 4158 positives and 222 of 1386 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_drop/2: 100 of 10710 positives and 300 of 33642 negatives, seed 0, bias level 0
legal_drop(B,C) :- true_cell(6,C,B), true_control(B).
legal_drop(B,C) :- true_cell(7,C,B), true_control(B).
legal_drop(B,2) :- true_control(B).
legal_drop(red,7) :- true_control(red).
legal_drop(B,6) :- true_control(B).
legal_drop(orange,_) :- true_control(orange).
legal_drop(B,4) :- true_control(B).
legal_drop(blue,3) :- true_control(blue).
legal_drop(B,C) :- true_cell(8,C,B), true_control(B).
legal_drop(cyan,8) :- true_control(cyan).
legal_drop(B,5) :- true_control(B).
legal_drop(B,C) :- true_cell(C,1,B), true_control(B).
legal_drop(cyan,3) :- true_control(cyan).
legal_drop(B,8) :- true_cell(6,3,B).
legal_drop(B,7) :- true_cell(1,5,B).
