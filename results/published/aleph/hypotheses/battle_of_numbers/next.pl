% next_capture/2: 60 of 4328 positives and 200 of 21640 negatives, seed 0, bias level 0
next_capture(B,C) :- does(B,_), true_capture(B,C).
next_capture(B,C) :- true_capture(B,C), true_cell(1,5,3,red).
next_capture(B,C) :- does_move(B,D,_,D,_), true_capture(B,C).
next_capture(B,C) :- does_move(B,D,_,_,D), true_capture(green,C).
next_capture(B,C) :- true_capture(B,C), true_cell(2,5,3,red).
next_capture(B,C) :- does_move(B,_,E,E,2), forward(C,E,C,C,B).
next_capture(_,C) :- true_capture(green,C), true_cell(5,5,1,green).
next_capture(B,C) :- true_capture(B,C), true_cell(4,1,1,green).
% next_cell/4: 60 of 18324 positives and 200 of 916524 negatives, seed 0, bias level 0
next_cell(B,C,D,E) :- true_cell(B,C,D,E), eatable(C,D).
next_cell(B,C,_,E) :- does_move(E,B,_,B,C).
next_cell(B,C,D,E) :- true_cell(B,C,D,E), true_control(green).
% next_control/1: 60 of 2164 positives and 200 of 2164 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
% next_step/1: 60 of 2162 positives and 200 of 93054 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), stepcount(C,B).
