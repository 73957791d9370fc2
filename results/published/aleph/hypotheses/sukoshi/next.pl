% next_cell/3: 60 of 2147 positives and 200 of 6529 negatives, seed 0, bias level 0
next_cell(B,C,D) :- does_mark(_,B,C,D).
next_cell(B,C,D) :- does_mark(_,F,F,3), true_cell(B,C,D).
next_cell(B,C,D) :- does_mark(_,C,B,B), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,B,B).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,D,_).
next_cell(B,C,D) :- does_mark(robot,3,1,3), true_cell(B,C,D).
next_cell(B,B,C) :- true_cell(B,B,C), true_cell(B,_,B), true_cell(2,2,b).
