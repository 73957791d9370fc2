% legal/2: 184 of 3468 positives and 228 of 632 negatives, seed 0, bias level 1
legal(black,_) :- true_at(2,2,x).
legal(black,left) :- true_at(3,_,x).
legal(white,_) :- true_at(3,3,o).
legal(_,noop).
legal(white,down) :- true_at(_,2,o).
legal(white,_) :- true_at(2,2,o).
legal(B,left) :- true_at(4,_,D), controls(B,D).
legal(B,up) :- true_at(_,3,D), controls(B,D).
legal(black,down) :- true_at(_,4,x).
legal(white,right) :- true_at(2,_,o).
legal(B,down) :- true_at(_,3,D), controls(B,D).
legal(black,_) :- true_at(4,4,x).
legal(black,right) :- true_at(1,_,x).
legal(black,left) :- true_at(5,_,x).
legal(white,_) :- true_at(3,2,o).
legal(black,_) :- true_at(4,3,x).
legal(B,up) :- true_at(_,4,D), controls(B,D).
legal(B,down) :- true_at(_,5,D), controls(B,D).
legal(white,_) :- true_at(4,2,o).
legal(black,down) :- true_at(_,2,x).
legal(white,left) :- true_at(5,_,o).
legal(black,up) :- true_at(_,1,x).
legal(black,_) :- true_at(2,4,x).
legal(B,right) :- true_at(4,_,D), controls(B,D).
legal(white,down) :- true_at(_,4,o).
legal(black,up) :- true_at(_,2,x).
legal(white,up) :- true_at(_,1,o).
legal(white,right) :- true_at(1,_,o).
legal(black,right) :- true_at(2,_,x).
legal(white,left) :- true_at(3,_,o).
legal(B,right) :- true_at(3,_,D), controls(B,D).
legal(B,left) :- true_at(2,_,D), controls(B,D).
legal(white,up) :- true_at(_,2,o).
