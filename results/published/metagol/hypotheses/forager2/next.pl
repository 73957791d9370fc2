% next_at/3: 100 of 4989 positives and 300 of 757674 negatives, seed 0, bias level 0
next_at(3,B,C) :- true_at(3,B,C).
next_at(B,C,D) :- true_at(B,C,D), red_object(D).
next_at(B,C,D) :- true_at(B,C,D), green_object(D).
% next_score/1: 100 of 573 positives and 343 of 5730 negatives, seed 0, bias level 1
next_score(B) :- true_at(1,1,_), true_score(B).
next_score(B) :- true_at(4,B,x), true_score(B).
next_score(6) :- does(black,up), true_score(5).
next_score(B) :- true_at(B,C,green5), true_at(C,1,x).
next_score(B) :- does(black,right), true_score(B), true_time(1).
next_score(B) :- true_at(2,5,_), true_score(B).
next_score(B) :- true_at(1,4,_), true_time(B).
next_score(9) :- true_score(9).
next_score(B) :- does(black,left), true_score(B), bounds(B).
next_score(7) :- true_at(5,4,_).
next_score(9) :- does(black,down), true_score(8).
next_score(B) :- true_at(4,4,x), true_score(B).
next_score(B) :- true_at(5,5,_), true_score(B).
next_score(2) :- true_score(2).
next_score(5) :- true_at(2,2,_).
next_score(4) :- true_score(5), true_time(1).
next_score(8) :- does(black,up).
next_score(2) :- does(black,right), true_score(3).
next_score(B) :- true_score(B), true_time(C), succ(C,B).
next_score(B) :- true_at(C,B,x), true_score(C), succ(B,C).
next_score(7) :- true_score(6), true_time(3).
next_score(B) :- true_at(B,4,_), true_time(8).
% next_time/1: 100 of 457 positives and 300 of 5846 negatives, seed 0, bias level 0
next_time(B) :- true_time(C), succ(B,C).
