% goal/2: 8 of 88 positives and 100 of 212 negatives, seed 0, bias level 2
goal(white,0) :- true_marked(3,2).
goal(black,0) :- true_at(1,1,V0).
