terminal :- true_cell(3,A,B,C,9), true_cell(1,A,D,C,E), true_cell(F,A,D,2,4), true_cell(F,_,G,_,2), true_cell(F,A,G,H,E), not true_cell(_,A,B,_,6), not true_cell(F,_,G,H,b).
terminal :- true_cell(1,2,_,A,3), true_cell(_,B,C,_,8), true_cell(D,B,C,A,6), true_cell(D,B,_,D,5), not line(_,_,b).
terminal :- true_cell(A,1,3,2,B), true_cell(A,C,D,_,B), not true_cell(_,C,D,_,b), not line(_,_,_).
terminal :- true_cell(_,1,1,3,4), not line(_,_,b), not line_2(_,_,_).
line(A,B,C) :- true_cell(1,A,B,D,C), true_cell(2,A,B,D,C), true_cell(3,A,B,D,C).
line(A,B,C) :- true_cell(D,A,B,1,C), true_cell(D,A,B,2,C), true_cell(D,A,B,3,C).
line(A,B,C) :- true_cell(1,A,B,1,C), true_cell(2,A,B,2,C), true_cell(3,A,B,3,C).
line(A,B,C) :- true_cell(1,A,B,2,C), true_cell(2,A,B,1,C), true_cell(3,A,B,3,C).
line_2(A,B,C) :- true_cell(A,B,1,D,C), true_cell(A,B,2,D,C), true_cell(A,B,3,D,C).
line_2(A,B,C) :- true_cell(A,B,D,1,C), true_cell(A,B,D,2,C), true_cell(A,B,D,3,C).
line_2(A,B,C) :- true_cell(A,B,1,1,C), true_cell(A,B,2,2,C), true_cell(A,B,3,3,C).
line_2(A,B,C) :- true_cell(A,B,1,3,C), true_cell(A,B,2,2,C), true_cell(A,B,3,1,C).
