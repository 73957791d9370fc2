terminal :- true_cell(A,B,wn), true_cell(C,D,wn), knight_move(A,B,C,D).
