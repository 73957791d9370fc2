terminal :- true_color(r6,_), true_color(r5,_), true_color(r4,_), true_color(r3,_), true_color(r2,_), true_color(r1,_).
