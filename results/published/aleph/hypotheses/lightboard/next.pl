% next_on/2: 67 of 2187 positives and 297 of 33781 negatives, seed 0, bias level 1
next_on(B,C) :- true_on(B,C), true_step(D), successor(D,B).
next_on(B,C) :- does_toggle(_,B,C), type_pos(B), type_pos(C), \+ true_on(B,C).
next_on(B,C) :- does_toggle(_,E,C), distinct(E,B), true_on(B,C).
next_on(B,C) :- does_toggle(_,_,F), true_on(B,C), distinct(F,C).
% next_step/1: 60 of 493 positives and 200 of 5689 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
