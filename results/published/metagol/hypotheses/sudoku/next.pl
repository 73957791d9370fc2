% next_cell/5: 100 of 55485 positives and 300 of 513135 negatives, seed 0, bias level 3
next_cell(B,C,D,_,_) :- does_mark(robot,D,B,C,_,1).
