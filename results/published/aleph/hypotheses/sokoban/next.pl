% next_at/3: 60 of 28598 positives and 200 of 697802 negatives, seed 0, bias level 0
next_at(B,C,D) :- true_at(B,C,D), true_target(_,1).
next_at(B,C,D) :- is_box(D), true_at(B,C,D).
next_at(B,C,D) :- does(_,noop), true_at(B,C,D).
next_at(B,C,D) :- true_at(E,C,D), true_target(B,E), true_target(B,3).
next_at(B,C,D) :- true_at(B,E,D), true_at(_,C,obj1), succ(E,C).
next_at(B,C,D) :- B = 2, true_at(_,C,D), D = x.
next_at(B,C,D) :- B = 4, true_at(B,E,D), succ(E,C).
% next_target/2: 60 of 13151 positives and 200 of 168449 negatives, seed 0, bias level 0
next_target(B,C) :- true_target(B,C).
