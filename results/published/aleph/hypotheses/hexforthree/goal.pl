% goal/2: 60 of 2457 positives and 200 of 154791 negatives, seed 0, bias level 1
goal(B,C) :- C = 0, true_control(B).
goal(B,C) :- B = red, C = 0, true_control(blue).
goal(_,C) :- C = 0, true_step(D), col(D).
