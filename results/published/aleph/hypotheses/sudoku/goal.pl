% goal/2: 60 of 686 positives and 190 of 686 negatives, seed 0, bias level 0
goal(_,C) :- C = 0.
