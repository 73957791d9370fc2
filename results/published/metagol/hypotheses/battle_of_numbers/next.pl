% next_capture/2: 100 of 4328 positives and 300 of 21640 negatives, seed 0, bias level 0
next_capture(B,C) :- does(B,noop), true_capture(B,C).
next_capture(B,C) :- true_capture(B,C), true_step(33).
next_capture(B,C) :- true_capture(B,C), true_step(27).
next_capture(B,C) :- true_capture(B,C), true_step(28).
next_capture(B,4) :- true_capture(B,4).
next_capture(B,C) :- true_capture(B,C), true_step(25).
next_capture(B,C) :- does_move(B,_,3,3,C).
next_capture(_,0) :- true_step(2).
next_capture(_,0) :- true_step(7).
% next_cell/4: 100 of 18324 positives and 365 of 916524 negatives, seed 0, bias level 1
next_cell(B,C,D,E) :- does(E,noop), true_cell(B,C,D,E).
next_cell(B,4,C,D) :- true_cell(C,3,B,D).
next_cell(5,3,5,_).
next_cell(B,C,_,E) :- does_move(E,B,_,1,C).
next_cell(B,C,D,E) :- true_capture(E,D), true_cell(B,C,D,E).
next_cell(3,B,C,D) :- true_cell(3,B,C,D).
next_cell(B,C,_,E) :- does_move(E,B,4,2,C).
next_cell(5,B,C,D) :- true_cell(5,B,C,D).
next_cell(_,C,D,E) :- does_move(E,1,_,D,C).
next_cell(_,4,1,C) :- true_control(C).
next_cell(B,C,D,E) :- true_cell(B,C,D,E), greater(C,B).
next_cell(B,C,D,E) :- does_move(E,D,2,B,C).
next_cell(3,B,C,D) :- true_cell(3,C,B,D).
next_cell(B,C,_,E) :- does_move(E,2,3,B,C).
next_cell(B,C,_,E) :- does_move(E,3,1,B,C).
next_cell(B,C,_,E) :- does_move(E,2,5,B,C).
next_cell(B,1,C,D) :- true_cell(B,1,C,D).
next_cell(B,C,D,E) :- does_move(E,_,D,B,C).
next_cell(B,3,C,D) :- true_cell(B,C,4,D).
% next_control/1: 100 of 2164 positives and 300 of 2164 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_step/1: 100 of 2162 positives and 300 of 93054 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), stepcount(C,B).
