% goal/2: 100 of 3796 positives and 300 of 7592 negatives, seed 0, bias level 0
goal(B,0) :- true_control(B).
