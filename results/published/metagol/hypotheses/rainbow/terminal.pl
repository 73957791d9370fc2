% terminal/0: 57 of 57 positives and 277 of 277 negatives, seed 0, bias level 1
terminal :- true_color(r2,B), true_color(r6,B), true_color(r3,yellow).
terminal :- true_color(r1,B), true_color(r4,B), true_color(r6,blue).
terminal :- true_color(r1,yellow), true_color(r2,green).
terminal :- true_color(r2,B), true_color(r5,B), true_color(r3,yellow).
terminal :- true_color(r1,yellow), true_color(r2,blue).
terminal :- true_color(r1,green), true_color(r4,blue).
terminal :- true_color(r2,B), true_color(r4,B), true_color(r6,yellow).
