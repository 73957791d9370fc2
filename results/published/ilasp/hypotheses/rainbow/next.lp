% next_color/2: 8 of 1710 positives and 100 of 8082 negatives, seed 0, bias level 0
next_color(V0,V1) :- does_mark(robot,V0,V1).
next_color(V0,V1) :- true_color(V0,V1).
