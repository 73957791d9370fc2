% terminal/0: 57 of 57 positives and 200 of 277 negatives, seed 0, bias level 0
terminal :- true_color(r3,yellow), true_color(r4,red), true_color(r5,blue), true_color(r6,red).
terminal :- true_color(r2,red), true_color(r3,blue), true_color(r4,red).
terminal :- true_color(r2,yellow), true_color(r5,green), true_color(r6,blue).
terminal :- true_color(r1,yellow), true_color(r6,green).
terminal :- true_color(r2,red), true_color(r3,yellow), true_color(r4,green).
terminal :- true_color(r1,yellow), true_color(r2,blue).
terminal :- true_color(r1,green), true_color(r4,blue).
terminal :- true_color(r4,yellow), true_color(r5,yellow).
terminal :- true_color(r3,yellow), true_color(r4,blue).
terminal :- true_color(r1,blue), true_color(r2,blue), true_color(r3,blue), true_color(r5,green).
terminal :- true_color(r2,yellow), true_color(r4,green), true_color(r6,blue).
