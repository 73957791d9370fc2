% next_score/2: 60 of 108 positives and 200 of 356 negatives, seed 0, bias level 0
next_score(B,C) :- does(B,scissors), does(_,stone), true_score(B,C).
next_score(B,C) :- does(_,scissors), does(B,paper), true_score(B,C).
next_score(B,C) :- does(p1,paper), does(p2,paper), true_score(B,C).
next_score(B,C) :- does(p1,stone), does(p2,stone), true_score(B,C).
% next_step/1: 54 of 54 positives and 178 of 178 negatives, seed 0, bias level 0
next_step(B) :- succ(C,B), true_step(C).
