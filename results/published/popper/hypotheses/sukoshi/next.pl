% next_cell/3: 150 of 2147 positives and 1021 of 6529 negatives, seed 0, bias level 1
next_cell(V1,V2,V3) :- does_mark(_,V1,V2,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(V3,V2,_).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V4,V1,V2), type_mark(V2), type_mark(V4), distinct(V2,V4).
next_cell(V1,V2,V3) :- type_mark(V1), type_mark(V2), distinct(V1,V2), true_cell(V1,V2,V3), does_mark(_,V2,V1,_).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V4,V2,V1), type_mark(V1), type_mark(V4), distinct(V1,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V2,V4,V1), type_mark(V2), type_mark(V4), distinct(V2,V4).
