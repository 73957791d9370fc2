% next_cell/3: 100 of 28480 positives and 300 of 60128 negatives, seed 0, bias level 0
next_cell(B,C,D) :- does(D,noop), true_cell(B,C,D).
next_cell(B,C,D) :- does_move(D,_,C,B,1).
% next_control/1: 100 of 1846 positives and 300 of 1846 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_score/2: 100 of 3560 positives and 461 of 133044 negatives, seed 0, bias level 3
next_score(B,C) :- does_move(B,_,_,_,_), true_score(B,C).
next_score(B,C) :- does(B,noop), true_score(B,C).
next_score(B,25) :- true_score(B,12), true_score(_,37).
% next_step/1: 100 of 1781 positives and 300 of 66521 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
