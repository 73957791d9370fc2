% goal/2: 8 of 4192 positives and 104 of 180256 negatives, seed 0, bias level 1
goal(V0,100) :- true_capture(V0,3).
goal(green,50) :- true_step(5).
goal(V0,V1) :- true_capture(V0,V1), true_capture(V2,1).
