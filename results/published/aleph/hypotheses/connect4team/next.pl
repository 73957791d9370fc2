% next_cell/3: 60 of 21139 positives and 200 of 350573 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D).
next_cell(B,C,D) :- does_drop(D,B), true_cell(B,E,_), succ(E,C).
% next_control/1: 90 of 1452 positives and 200 of 4356 negatives, seed 0, bias level 0
next_control(B) :- B = orange, true_control(blue).
next_control(B) :- B = blue, true_control(red).
next_control(B) :- B = cyan, true_control(orange).
next_control(B) :- B = red, true_control(cyan).
