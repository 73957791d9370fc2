% legal/2: 100 of 971 positives and 264 of 264 negatives, seed 0, bias level 2
legal(black,left) :- true_at(3,_,x).
legal(black,noop).
legal(black,up) :- true_at(_,3,x).
legal(black,down) :- true_at(3,3,_).
legal(black,right) :- true_at(B,_,obj1), true_at(2,B,x).
legal(black,down) :- true_at(B,2,x), true_at(3,B,_).
legal(black,right) :- true_at(1,_,x).
legal(black,down) :- true_at(_,4,x).
legal(black,up) :- true_at(_,2,x).
legal(black,left) :- true_at(2,5,x).
legal(black,right) :- true_at(4,_,x).
legal(black,up) :- true_at(_,1,x).
legal(black,right) :- true_at(2,1,x), true_open(_,3).
legal(black,_) :- true_at(2,3,x).
legal(black,left) :- true_at(2,B,obj1), true_open(_,B).
legal(black,down) :- true_at(1,2,obj1), true_open(_,4).
legal(black,_) :- true_at(_,3,obj1), true_at(2,2,x).
legal(black,down) :- true_at(3,5,x).
legal(black,up) :- true_at(B,4,x), true_open(_,B).
legal(black,_) :- true_at(_,5,_), true_at(2,2,x).
legal(black,down) :- true_at(B,2,_), true_at(B,4,obj1).
legal(black,right) :- true_at(2,1,x), true_open(_,1).
