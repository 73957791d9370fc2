% next_cell/3: 8 of 21139 positives and 100 of 350573 negatives, seed 0, bias level 0
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2).
% next_control/1: 8 of 1452 positives and 100 of 4356 negatives, seed 0, bias level 0
next_control(orange) :- true_control(blue).
next_control(blue) :- true_control(red).
next_control(cyan) :- true_control(orange).
next_control(red) :- true_control(cyan).
