% next_cell/3: 100 of 28480 positives and 300 of 60128 negatives, seed 0, bias level 0
next_cell(B,C,D) :- does(D,noop), true_cell(B,C,D).
next_cell(B,C,D) :- does_move(D,_,C,B,1).
% next_control/1: 100 of 1846 positives and 300 of 1846 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_score/2: 100 of 3560 positives and 300 of 133044 negatives, seed 0, bias level 0
next_score(B,C) :- does(black,noop), true_score(B,C).
next_score(B,C) :- does(B,noop), true_score(B,C).
next_score(B,50) :- true_score(B,50).
next_score(B,12) :- true_score(B,12).
next_score(B,75) :- true_score(B,62).
next_score(_,37) :- true_step(24).
% next_step/1: 100 of 1781 positives and 300 of 66521 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
