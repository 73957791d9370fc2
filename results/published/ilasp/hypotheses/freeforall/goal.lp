% goal/2: 8 of 3640 positives and 125 of 138320 negatives, seed 0, bias level 1
goal(V0,V1) :- true_capture(V0,V2), scoremap(V2,V1).
