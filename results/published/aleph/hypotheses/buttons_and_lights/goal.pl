% goal/2: 22 of 22 positives and 22 of 22 negatives, seed 0, bias level 2
goal(_,C) :- C = 0, \+ true(7).
goal(_,C) :- C = 0, \+ true(p).
