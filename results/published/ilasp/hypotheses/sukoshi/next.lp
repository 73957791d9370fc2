% next_cell/3: 8 of 2147 positives and 100 of 6529 negatives, seed 0, bias level 2
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), index(V2).
next_cell(V0,3,V1) :- does_mark(robot,V0,3,V1).
