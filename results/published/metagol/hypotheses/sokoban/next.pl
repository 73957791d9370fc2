% next_at/3: 100 of 28598 positives and 300 of 697802 negatives, seed 0, bias level 0
next_at(B,C,wall) :- true_at(B,C,wall).
next_at(B,C,D) :- true_at(B,C,D), is_box(D).
next_at(3,B,C) :- true_at(2,B,C).
% next_target/2: 100 of 13151 positives and 300 of 168449 negatives, seed 0, bias level 0
next_target(B,C) :- true_target(B,C).
