% goal/2: 60 of 334 positives and 183 of 334 negatives, seed 0, bias level 2
goal(_,C) :- C = 0, \+ true_color(r5,blue).
goal(_,C) :- C = 0, \+ true_color(r1,yellow), \+ true_color(r2,red).
goal(_,C) :- C = 0, \+ true_color(r4,green).
goal(_,C) :- C = 0, true_color(r1,blue), \+ true_color(r6,red).
