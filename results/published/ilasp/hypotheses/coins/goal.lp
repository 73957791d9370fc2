% goal/2: 8 of 62 positives and 62 of 62 negatives, seed 0, bias level 0
goal(you,100) :- true_step(5).
goal(you,0) :- not true_step(5).
