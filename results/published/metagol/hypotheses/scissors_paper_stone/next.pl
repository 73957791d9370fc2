% next_score/2: 100 of 108 positives and 301 of 356 negatives, seed 0, bias level 3
next_score(B,C) :- does(B,D), does(_,F), true_score(B,C), beats(F,D).
next_score(B,C) :- does(p1,D), does(p2,D), true_score(B,C).
next_score(B,3) :- does(p2,stone), true_score(B,2).
% next_step/1: 54 of 54 positives and 178 of 178 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
