% goal/2: 60 of 1036 positives and 200 of 1036 negatives, seed 0, bias level 0
goal(B,C) :- B = sheep, C = 0.
goal(B,C) :- B = wolf, C = 100.
