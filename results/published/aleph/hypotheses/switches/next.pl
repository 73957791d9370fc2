% next_at/3: 60 of 2884 positives and 200 of 38316 negatives, seed 0, bias level 0
next_at(B,C,D) :- true_at(B,C,D), D = wall.
next_at(B,C,D) :- true_at(B,C,D), true_at(C,C,obj1).
next_at(B,C,D) :- true_at(B,C,D), D = obj1.
next_at(B,C,D) :- does(_,noop), true_at(B,C,D).
next_at(B,C,D) :- C = 2, does(_,down), true_at(B,_,D).
next_at(_,C,D) :- true_at(E,C,D), true_switch(C,E,_), true_at(E,C,x).
next_at(B,C,D) :- does(_,right), true_at(C,C,D), succ(C,B).
next_at(B,_,D) :- does(_,up), true_target(_,B), true_at(B,_,D).
next_at(B,C,D) :- true_at(E,C,D), D = x, succ(E,B).
% next_open/2: 60 of 402 positives and 200 of 7838 negatives, seed 0, bias level 1
next_open(B,C) :- succ(C,D), true_open(B,D).
next_open(B,C) :- C = 5, true_switch(D,E,B), true_at(D,E,_).
% next_switch/3: 60 of 412 positives and 200 of 40788 negatives, seed 0, bias level 0
next_switch(B,C,D) :- true_switch(B,C,D).
% next_target/2: 60 of 412 positives and 200 of 9888 negatives, seed 0, bias level 0
next_target(B,C) :- true_target(B,C).
