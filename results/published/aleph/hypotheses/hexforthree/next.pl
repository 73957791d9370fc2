% next_cell/3: 60 of 22500 positives and 200 of 180405 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D).
next_cell(B,C,D) :- does_place(D,B,C).
% next_connected/3: 60 of 22500 positives and 200 of 4238505 negatives, seed 0, bias level 0
next_connected(B,C,D) :- true_connected(B,C,D).
next_connected(B,_,D) :- true_step(B), middle(_,D).
% next_control/1: 67 of 835 positives and 200 of 1670 negatives, seed 0, bias level 0
next_control(B) :- B = red, true_control(blue).
next_control(B) :- B = blue, true_control(green).
next_control(B) :- B = green, true_control(red).
% next_owner/2: 76 of 22516 positives and 200 of 135299 negatives, seed 0, bias level 0
next_owner(B,C) :- true_owner(B,C).
next_owner(B,C) :- true_control(C), true_step(B).
% next_step/1: 60 of 835 positives and 200 of 51770 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
