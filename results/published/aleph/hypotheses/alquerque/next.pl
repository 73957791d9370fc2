% next_cell/3: 60 of 45950 positives and 211 of 97000 negatives, seed 0, bias level 1
next_cell(B,C,D) :- true_cell(B,C,D), type_agent(D), \+ true_control(D).
% next_control/1: 60 of 1906 positives and 200 of 1906 negatives, seed 0, bias level 0
next_control(B) :- does(B,_).
next_control(B) :- B = red, true_control(black).
% next_score/2: 60 of 3676 positives and 250 of 38256 negatives, seed 0, bias level 1
next_score(B,C) :- does(B,_), true_score(B,C).
next_score(B,C) :- does_move(B,D,_,D,4), true_score(B,C).
next_score(B,C) :- does_move(B,D,D,_,4), true_score(B,C).
next_score(B,C) :- C = 40, true_score(B,30), true_score(black,20).
next_score(B,C) :- does_move(B,_,E,_,E), true_score(B,C).
next_score(B,C) :- C = 40, does_jump(B,_,_,_,_,_,3).
next_score(B,C) :- does_move(B,_,_,_,_), true_score(B,C).
next_score(B,C) :- does_jump(B,_,E,_,_,E,_), true_score(B,I), incr(I,C).
% next_step/1: 60 of 1838 positives and 200 of 70590 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
