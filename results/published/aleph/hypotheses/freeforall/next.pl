% next_capture/2: 60 of 3818 positives and 200 of 145084 negatives, seed 0, bias level 0
next_capture(B,C) :- true_capture(B,C), true_cell(3,5,red).
next_capture(B,C) :- rotation(B,D), true_capture(B,C), true_control(D).
next_capture(B,C) :- true_capture(B,C), true_capture(_,1).
next_capture(B,C) :- does_move(B,_,_,_,6), true_capture(B,C).
next_capture(B,C) :- does_move(B,_,C,_,_), true_capture(B,3).
next_capture(B,C) :- true_capture(B,C), true_cell(6,4,blue).
next_capture(B,C) :- does_move(B,D,D,E,3), true_cell(C,E,red).
next_capture(B,C) :- does_move(B,D,E,E,D), input_move(B,C,C,C,_).
next_capture(B,C) :- does_move(B,_,C,E,E).
next_capture(B,C) :- true_capture(B,C), true_cell(2,6,blue).
% next_cell/3: 60 of 14307 positives and 200 of 172775 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(2,2,blue).
next_cell(B,C,D) :- B = 6, true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), diagonal(C,C,_,B).
next_cell(B,C,D) :- true_cell(B,C,D), C = 5.
next_cell(B,C,D) :- true_cell(B,C,D), add(B,_,C).
next_cell(B,C,D) :- does_move(D,_,_,B,C).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(5,6,red).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,C,blue).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(5,3,blue).
% next_control/1: 60 of 1909 positives and 200 of 1909 negatives, seed 0, bias level 0
next_control(B) :- rotation(B,C), true_control(C).
% next_step/1: 60 of 1847 positives and 200 of 72604 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), stepcount(C,B).
