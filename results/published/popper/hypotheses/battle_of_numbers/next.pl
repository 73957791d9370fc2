% next_capture/2: 150 of 4328 positives and 1000 of 21640 negatives, seed 0, bias level 0
next_capture(V1,V2) :- true_capture(V1,V2), does(V1,_).
next_capture(V1,V2) :- true_capture(V1,V2), V2 = 3.
next_capture(_,V2) :- true_step(V3), number(V3), true_capture(_,V2).
next_capture(V1,V2) :- true_capture(V1,V2), true_cell(V2,V4,V3,V1), greater(V3,V4).
next_capture(V1,V2) :- true_capture(V1,V2), succ(V3,V4), true_cell(V3,V2,V4,V1).
next_capture(V1,V2) :- true_capture(V1,V2), V1 = red, succ(_,V2).
next_capture(V1,V2) :- true_capture(V1,V2), succ(V2,V3), true_capture(_,V3).
next_capture(V1,V2) :- true_capture(V1,V2), eatable(V2,V3), true_cell(V3,V2,_,V1).
next_capture(V1,V2) :- true_capture(V1,V2), succ(V2,V3), true_cell(V2,_,V3,V1).
% next_control/1: 150 of 2164 positives and 1000 of 2164 negatives, seed 0, bias level 0
next_control(V1) :- V1 = red, true_control(V2), V2 = green.
next_control(V1) :- V1 = green, true_control(V2), V2 = red.
% next_step/1: 150 of 2162 positives and 1000 of 93054 negatives, seed 0, bias level 0
next_step(V1) :- stepcount(V2,V1), true_step(V2).
