% next_cell/3: 100 of 22500 positives and 300 of 180405 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D).
next_cell(B,C,D) :- does_place(D,B,C).
% next_connected/3: 100 of 22500 positives and 375 of 4238505 negatives, seed 0, bias level 1
next_connected(B,C,D) :- true_connected(B,C,D), middle(d,D).
next_connected(B,C,D) :- does(green,noop), true_connected(B,C,D).
next_connected(35,d,_).
next_connected(B,C,D) :- true_connected(B,C,D), col(B).
next_connected(B,C,D) :- true_connected(B,C,D), imaginary(h,D).
next_connected(B,C,D) :- does_place(_,C,D), true_step(B).
next_connected(B,C,D) :- true_connected(B,C,D), imaginary(b,D).
next_connected(17,_,6).
next_connected(14,_,4).
next_connected(B,e,3) :- true_step(B).
next_connected(B,d,C) :- true_connected(B,d,C).
next_connected(B,_,8) :- true_step(B).
% next_control/1: 100 of 835 positives and 300 of 1670 negatives, seed 0, bias level 0
next_control(red) :- true_control(blue).
next_control(blue) :- true_control(green).
next_control(green) :- true_control(red).
% next_owner/2: 100 of 22516 positives and 300 of 135299 negatives, seed 0, bias level 0
next_owner(B,C) :- true_owner(B,C).
next_owner(B,C) :- true_control(C), true_step(B).
% next_step/1: 100 of 835 positives and 300 of 51770 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
