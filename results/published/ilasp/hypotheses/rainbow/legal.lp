% legal_mark/3: 8 of 2824 positives and 100 of 5192 negatives, seed 0, bias level 1
legal_mark(robot,r1,V0) :- true_color(r2,red), type_hue(V0).
