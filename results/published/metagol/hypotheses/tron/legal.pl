% legal/2: 100 of 471 positives and 129 of 129 negatives, seed 0, bias level 2
legal(_,right) :- true_at(1,1,_).
legal(white,up) :- true_at(_,4,_).
legal(black,left) :- true_at(3,_,x).
legal(_,up) :- true_marked(3,3).
legal(white,down) :- true_at(_,1,_).
legal(_,down) :- true_at(1,2,x).
legal(white,left) :- true_at(2,5,_).
legal(_,right) :- true_at(C,5,_), true_marked(C,_).
legal(_,up) :- true_at(2,2,_), true_marked(2,1).
legal(white,left) :- true_marked(4,_).
legal(_,up) :- true_at(1,3,o).
legal(black,_) :- true_at(4,2,x).
legal(black,up) :- true_marked(3,5).
legal(_,right) :- true_at(1,C,o), type_int(C), \+ true_marked(1,C).
legal(_,_) :- true_marked(4,4).
legal(black,down) :- true_at(_,3,_).
legal(white,_) :- true_at(C,1,_), true_marked(C,4).
legal(_,left) :- true_at(2,1,_), true_marked(_,4).
legal(_,right) :- true_at(C,_,_), true_at(1,C,_).
legal(white,left) :- true_marked(3,5).
legal(_,right) :- true_at(_,4,_), true_marked(3,4).
legal(black,left) :- true_at(2,3,x).
legal(_,right) :- true_at(4,5,_).
legal(_,right) :- true_at(C,_,x), true_marked(C,4).
legal(_,down) :- true_at(C,2,_), type_int(C), \+ true_marked(C,4).
legal(black,up) :- true_at(_,1,_).
legal(black,left) :- true_at(2,2,_).
legal(white,left) :- true_at(2,4,o).
legal(black,up) :- true_at(1,2,_).
