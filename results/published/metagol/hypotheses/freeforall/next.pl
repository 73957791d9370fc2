% next_capture/2: 100 of 3818 positives and 300 of 145084 negatives, seed 0, bias level 0
next_capture(blue,B) :- true_capture(blue,B).
next_capture(B,C) :- does(B,noop), true_capture(B,C).
next_capture(B,0) :- true_capture(B,0).
next_capture(_,4) :- true_step(26).
next_capture(B,3) :- true_capture(B,3).
next_capture(B,5) :- true_capture(B,5).
next_capture(B,4) :- true_capture(B,4).
next_capture(B,6) :- true_capture(B,5).
next_capture(B,C) :- does_move(B,C,5,_,6).
% next_cell/3: 100 of 14307 positives and 375 of 172775 negatives, seed 0, bias level 1
next_cell(B,C,D) :- spawns(B,C,D).
next_cell(6,B,C) :- true_cell(6,B,C).
next_cell(B,C,D) :- does_move(D,_,_,B,C).
next_cell(B,C,_) :- does_move(_,C,5,3,B).
next_cell(B,C,_) :- does_move(_,C,_,B,6).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(11).
next_cell(B,C,D) :- true_capture(D,B), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), add(B,C,4).
next_cell(B,C,D) :- true_cell(C,B,D), true_step(19).
next_cell(B,C,_) :- does_move(_,_,B,6,C).
next_cell(_,3,C) :- true_capture(C,5).
next_cell(B,C,D) :- true_capture(blue,B), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(21).
next_cell(5,_,_) :- true_step(15).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(5).
% next_control/1: 100 of 1909 positives and 300 of 1909 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_step/1: 100 of 1847 positives and 300 of 72604 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), stepcount(C,B).
