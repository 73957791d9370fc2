% goal/2: 100 of 828 positives and 323 of 2484 negatives, seed 0, bias level 3
goal(_,50) :- true_cell(_,5,whitedisk).
goal(B,0) :- true_cell(4,4,whitedisk), true_control(B).
