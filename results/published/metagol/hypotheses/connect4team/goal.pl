% goal/2: 100 of 5544 positives and 378 of 11088 negatives, seed 0, bias level 3
goal(B,0) :- true_control(C), team(D,B), team(D,C).
goal(blue,0) :- true_control(orange), \+ true_cell(1,1,orange).
