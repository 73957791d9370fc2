% goal/2: 60 of 62 positives and 62 of 62 negatives, seed 0, bias level 1
goal(_,C) :- C = 0, \+ true_step(5).
goal(_,C) :- C = 100, true_step(5).
