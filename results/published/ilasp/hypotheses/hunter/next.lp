% next_captures/1: 8 of 732 positives and 100 of 34818 negatives, seed 0, bias level 0
next_captures(V0) :- true_step(V0), col(V0).
next_captures(6) :- true_step(13).
next_captures(V0) :- does_move(robot,V0,1,5,3).
next_captures(V0) :- does_move(robot,5,1,3,V0).
% next_cell/3: 8 of 10980 positives and 100 of 48270 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), scoremap(V0,V1).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), scoremap(V1,V0).
% next_step/1: 8 of 732 positives and 100 of 34818 negatives, seed 0, bias level 0
next_step(V0) :- true_step(V1), succ(V1,V0).
