% next_at/3: 60 of 4989 positives and 200 of 757674 negatives, seed 0, bias level 0
next_at(B,C,D) :- true_at(B,C,D), green_object(D).
next_at(B,C,D) :- true_at(B,C,D), red_object(D).
next_at(B,C,_) :- true_at(1,3,x), succ(B,C).
% next_score/1: 60 of 573 positives and 200 of 5730 negatives, seed 0, bias level 0
next_score(B) :- true_at(5,3,red2), true_score(B), bounds(B).
next_score(B) :- true_at(4,3,x), true_score(B).
next_score(B) :- B = 6, does(_,up), true_score(5).
next_score(B) :- does(_,right), true_score(B).
next_score(B) :- true_score(B), true_time(2).
next_score(B) :- true_at(5,1,x), true_score(B).
next_score(B) :- true_score(B), B = 7.
next_score(B) :- true_score(B), true_time(4).
next_score(B) :- true_score(B), B = 8.
next_score(B) :- true_score(B), true_time(3).
next_score(B) :- true_at(B,_,green2), true_at(3,2,red1), true_time(1).
% next_time/1: 60 of 457 positives and 200 of 5846 negatives, seed 0, bias level 0
next_time(B) :- true_time(C), succ(B,C).
