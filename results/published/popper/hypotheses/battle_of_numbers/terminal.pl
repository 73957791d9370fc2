% terminal/0: 73 of 73 positives and 1000 of 2023 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 36, V3 = 4, true_capture(_,V3).
terminal :- true_step(V1), V1 = 36, V3 = 3, true_capture(_,V3).
terminal :- true_step(V1), V1 = 35, V3 = green, true_capture(V3,V2), V2 = 3.
terminal :- true_step(V1), V1 = 31, V3 = red, true_capture(V3,V2), V2 = 0.
terminal :- true_step(V1), V1 = 36, V3 = red, true_capture(V3,V2), V2 = 2.
