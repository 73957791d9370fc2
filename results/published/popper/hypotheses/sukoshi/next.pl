% next_cell/3: 150 of 2147 positives and 1000 of 6529 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- does_mark(_,V1,V2,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), index(V3).
next_cell(V1,V2,V3) :- V1 = 2, true_cell(V1,V2,V3), does_mark(_,V2,_,V1).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V2 = 2, does_mark(_,_,V1,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V2,V5,V1), V5 = 1.
next_cell(V1,V2,V3) :- V1 = 1, true_cell(V1,V2,V3), does_mark(_,_,V1,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V5,V2,V1), V5 = 1.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V2,V1,V4), V4 = 1.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V5,V2,V1), V5 = 2.
next_cell(V1,V2,V3) :- V2 = 1, true_cell(V1,V2,V3), does_mark(_,_,V1,V2).
