% next_color/2: 150 of 1710 positives and 1000 of 8082 negatives, seed 0, bias level 0
next_color(V1,V2) :- true_color(V1,V2).
next_color(V1,V2) :- does_mark(_,V1,V2).
