% next_on/2: 100 of 2187 positives and 300 of 33781 negatives, seed 0, bias level 0
next_on(8,B) :- true_on(8,B).
next_on(4,B) :- true_on(4,B).
next_on(B,C) :- does_toggle(robot,B,C), distinct(B,C).
next_on(2,B) :- true_on(2,B).
next_on(B,1) :- true_on(B,1).
next_on(7,B) :- true_on(7,B).
next_on(1,B) :- true_on(1,B).
next_on(6,B) :- true_on(6,B).
next_on(B,C) :- true_on(B,C), successor(C,B).
next_on(5,B) :- true_on(5,B).
next_on(B,C) :- does_toggle(robot,B,C), type_pos(B), type_pos(C), \+ true_on(B,C).
next_on(B,C) :- true_on(B,C), successor(B,C).
next_on(B,5) :- true_on(B,5).
next_on(B,8) :- true_on(B,8).
next_on(B,C) :- true_on(B,C), true_step(B).
next_on(B,7) :- does_toggle(robot,3,B).
% next_step/1: 100 of 493 positives and 300 of 5689 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
