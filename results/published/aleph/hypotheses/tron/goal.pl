% goal/2: 60 of 88 positives and 200 of 212 negatives, seed 0, bias level 1
goal(B,C) :- B = black, C = 0, true_at(1,1,x).
goal(B,C) :- B = white, C = 0, true_at(3,3,x).
goal(B,C) :- B = white, C = 100, true_at(1,1,x), true_at(3,4,o).
