next(A) :- type_prop(A), does(_,_).
next_cell(A,B,C) :- does_place(_,A,B,C).
next_cell(A,B,C) :- true_cell(A,B,C), not does_place(_,A,B,_).
next_cell_lt_below(2,4).
next_cell_lt_right(A,B) :- true_cell_lt_right(A,B).
