% next_at/3: 8 of 4989 positives and 100 of 757674 negatives, seed 0, bias level 0
next_at(V0,V1,V2) :- true_at(V1,V0,V2).
% next_score/1: 8 of 573 positives and 125 of 5730 negatives, seed 0, bias level 1
next_score(V0) :- true_score(8), true_score(V0).
next_score(V0) :- true_at(V0,2,red1), true_score(V0).
% next_time/1: 8 of 457 positives and 100 of 5846 negatives, seed 0, bias level 1
next_time(V0) :- succ(V0,V1), true_time(V1).
