% next_color/2: 100 of 1710 positives and 300 of 8082 negatives, seed 0, bias level 0
next_color(B,C) :- true_color(B,C).
next_color(B,C) :- does_mark(robot,B,C).
