% next_at/3: 100 of 2884 positives and 525 of 38316 negatives, seed 0, bias level 3
next_at(B,C,wall) :- true_at(B,C,wall).
next_at(5,2,d1).
next_at(B,C,D) :- does(black,noop), true_at(B,C,D).
next_at(B,C,D) :- true_at(B,C,D), true_at(_,C,x), is_box(D).
next_at(B,2,C) :- does(black,up), true_at(B,1,C).
next_at(2,4,x) :- does(black,up).
next_at(B,_,D) :- does(black,up), true_at(B,4,D), controls(black,D).
next_at(B,5,_) :- true_at(4,B,x).
next_at(B,4,C) :- does(black,up), true_at(B,4,C).
next_at(B,C,_) :- true_at(1,3,x), succ(B,C).
next_at(B,C,D) :- does(black,left), true_at(B,C,D), is_box(D).
next_at(1,B,C) :- does(black,left), true_at(2,B,C).
next_at(3,2,obj1) :- does(black,right).
next_at(B,C,D) :- does(black,right), true_at(C,1,D), succ(C,B).
next_at(B,4,C) :- does(black,up), true_at(B,3,C).
next_at(_,C,D) :- true_at(4,C,D), is_box(D).
next_at(B,C,D) :- true_at(B,4,D), true_target(C,B).
next_at(B,_,D) :- does(black,right), true_at(3,B,D).
next_at(4,_,C) :- true_at(5,5,C).
next_at(B,3,C) :- does(black,down), true_at(B,4,C).
next_at(3,B,C) :- does(black,right), true_at(2,B,C).
next_at(B,5,C) :- true_at(B,4,C), is_box(C).
next_at(B,2,C) :- does(black,down), true_at(B,3,C).
next_at(B,C,D) :- true_at(3,B,D), true_at(1,C,_).
next_at(B,C,D) :- does(black,right), true_at(B,C,D), is_box(D).
next_at(2,4,x) :- does(black,right).
% next_open/2: 100 of 402 positives and 300 of 7838 negatives, seed 0, bias level 2
next_open(B,C) :- true_open(B,D), succ(C,D).
next_open(d1,5) :- true_at(3,2,_).
% next_switch/3: 100 of 412 positives and 300 of 40788 negatives, seed 0, bias level 0
next_switch(B,C,D) :- true_switch(B,C,D).
% next_target/2: 100 of 412 positives and 300 of 9888 negatives, seed 0, bias level 0
next_target(B,C) :- true_target(B,C).
