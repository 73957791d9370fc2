terminal :- not true_cell(_,_,b).
terminal :- role(A), line(A).
line(A) :- true_cell(1,B,A), true_cell(2,B,A), true_cell(3,B,A).
line(A) :- true_cell(B,1,A), true_cell(B,2,A), true_cell(B,3,A).
line(A) :- true_cell(1,1,A), true_cell(2,2,A), true_cell(3,3,A).
line(A) :- true_cell(1,3,A), true_cell(2,2,A), true_cell(3,1,A).
