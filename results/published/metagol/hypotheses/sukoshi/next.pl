% next_cell/3: 100 of 2147 positives and 300 of 6529 negatives, seed 0, bias level 3
next_cell(B,C,D) :- true_cell(B,C,D), digit(D).
next_cell(B,C,D) :- does_mark(robot,B,C,D).
next_cell(B,C,D) :- does_mark(robot,C,_,2), true_cell(B,C,D).
next_cell(B,C,D) :- does_mark(robot,1,_,B), true_cell(B,C,D).
next_cell(B,C,D) :- does_mark(robot,2,C,B), true_cell(B,C,D).
next_cell(B,C,D) :- does_mark(robot,C,B,1), true_cell(B,C,D).
next_cell(B,C,D) :- does_mark(robot,C,1,B), true_cell(B,C,D).
