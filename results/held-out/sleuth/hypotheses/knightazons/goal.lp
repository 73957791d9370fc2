goal(black,0) :- true_cell(A,B,white), knightmove(A,B,C,D), not true_cell(C,D,_).
goal(white,0) :- true_cell(A,B,black), knightmove(A,B,C,D), not true_cell(C,D,_).
