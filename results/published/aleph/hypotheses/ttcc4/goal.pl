% goal/2: 60 of 828 positives and 200 of 2484 negatives, seed 0, bias level 0
goal(_,C) :- C = 50, true_cell(5,2,whitechecker).
goal(_,C) :- C = 50, true_cell(1,3,whitedisk).
goal(B,C) :- C = 0, true_cell(4,3,blackdisk), true_control(B).
goal(_,C) :- C = 50, true_cell(5,2,whitepawn).
