% next_cell/3: 60 of 28480 positives and 200 of 60128 negatives, seed 0, bias level 1
next_cell(B,C,D) :- true_cell(B,C,D), true_score(D,37).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(E), incr(E,_).
next_cell(B,C,_) :- true_cell(C,B,black), true_step(28), horizontal(_,C,B,C).
next_cell(B,C,D) :- true_cell(B,C,D), type_agent(D), type_int(C), \+ true_score(D,C), true_cell(B,B,blank).
next_cell(B,C,D) :- does_move(D,E,_,E,B), true_cell(B,C,D).
next_cell(_,C,D) :- does_move(black,E,E,E,C), true_score(D,25).
next_cell(B,C,D) :- true_cell(B,C,D), horizontal(E,C,C,C), true_cell(E,C,red).
next_cell(B,C,D) :- does(black,_), true_cell(B,C,D), true_cell(B,B,black).
next_cell(B,C,D) :- C = 1, true_cell(B,C,D), true_cell(B,B,D).
next_cell(B,C,D) :- true_cell(B,C,D), type_agent(D), \+ true_control(D), horizontal(_,C,C,C).
next_cell(B,C,D) :- does_jump(black,B,E,_,E,C,E), true_cell(B,C,D).
next_cell(B,C,_) :- does_move(red,C,C,E,C), true_cell(E,B,blank).
% next_control/1: 61 of 1846 positives and 200 of 1846 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
% next_score/2: 60 of 3560 positives and 250 of 133044 negatives, seed 0, bias level 1
next_score(B,C) :- does_move(red,_,E,_,E), true_score(B,C).
next_score(B,C) :- does(B,_), true_score(B,C).
next_score(B,C) :- does_move(B,_,E,E,2), true_score(B,C).
next_score(B,C) :- does_jump(B,D,_,D,_,D,D), type_agent(B), type_int(C), \+ true_score(B,C), incr(C,_).
next_score(B,C) :- does_move(B,D,_,D,_), true_score(B,C).
next_score(B,C) :- does_move(B,_,E,E,E), true_score(B,C).
next_score(B,C) :- does_jump(B,D,D,_,D,_,D), true_score(B,G), incr(G,C).
% next_step/1: 60 of 1781 positives and 200 of 66521 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
