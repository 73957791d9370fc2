% legal/2: 100 of 10866 positives and 153 of 2314 negatives, seed 0, bias level 0
legal(black,noop).
legal(black,left) :- true_at(3,_,x).
legal(black,down) :- true_at(_,5,x).
legal(black,right) :- true_at(2,_,x).
legal(black,up) :- true_at(4,1,x).
legal(black,left) :- true_at(4,4,_).
legal(black,down) :- true_at(_,4,x).
legal(black,up) :- true_at(_,3,x).
legal(black,down) :- true_at(2,2,x).
legal(black,up) :- true_at(1,4,obj2).
legal(black,left) :- true_at(2,1,x).
legal(black,right) :- true_at(1,_,x).
legal(black,left) :- true_at(2,4,x).
legal(black,up) :- true_at(2,1,obj2).
legal(black,_) :- true_at(3,2,obj2).
legal(black,left) :- true_at(5,_,x).
legal(black,up) :- true_at(1,2,x).
legal(black,left) :- true_at(3,1,obj2).
legal(black,down) :- true_at(5,2,x).
legal(black,up) :- true_at(5,1,x).
legal(black,up) :- true_at(4,4,x).
legal(black,left) :- true_at(4,1,x).
legal(black,down) :- true_at(4,3,x).
legal(black,up) :- true_at(3,2,x).
legal(black,right) :- true_at(2,2,obj1).
legal(black,left) :- true_at(4,3,x).
legal(black,down) :- true_at(4,1,obj1).
legal(black,up) :- true_at(4,2,x).
legal(black,left) :- true_at(5,5,_).
legal(black,_) :- true_at(C,3,x), true_target(C,2).
