% goal/2: 150 of 7016 positives and 1000 of 14032 negatives, seed 0, bias level 0
goal(V1,V2) :- V2 = 0, V1 = black, true_rotatecontrol(V3), V3 = red.
