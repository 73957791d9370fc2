% next_cell/3: 150 of 42633 positives and 1000 of 351189 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), successor(V1,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(V3,_,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_step(V3).
next_cell(V1,V2,V3) :- succ(V4,V3), true_cell(V4,V2,V1), does_move(_,V4,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V5 = 8, true_cell(_,V3,V5).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_move(_,V2,V4), true_cell(V2,V1,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(V2,V1,V4), true_cell(V4,V2,V1).
next_cell(V1,V2,V3) :- succ(V4,V2), true_cell(V1,V5,V3), true_cell(V3,V4,V5).
next_cell(V1,V2,V3) :- does_move(_,V4,V1), true_cell(V4,V1,V2), true_cell(V4,V3,V1).
next_cell(V1,_,V3) :- succ(V3,V1), succ(V1,_), true_cell(V3,_,V1).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_move(_,V2,V4), true_cell(V1,V4,V2).
next_cell(V1,V2,V3) :- does_move(_,V3,V2), true_cell(V1,V4,V2), true_cell(V3,V1,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), input_move(V4,V1,V3), does_move(V4,_,V1).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), succ(V1,V2), does_move(_,_,V1).
next_cell(V1,V2,V3) :- succ(V2,V3), does_move(_,V1,V3), true_cell(V3,_,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), input_move(V4,V1,V3), does_move(V4,V2,_).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), succ(V2,V4), does_move(_,V2,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(V1,_,V2), true_cell(V2,_,V1).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), succ(V1,V4), true_cell(V1,V4,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(V4,V1,V2), true_cell(_,V2,V4).
% next_step/1: 150 of 4737 positives and 1000 of 248087 negatives, seed 0, bias level 0
next_step(V1) :- successor(V2,V1), true_step(V2).
