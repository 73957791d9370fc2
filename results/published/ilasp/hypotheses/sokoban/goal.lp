% goal/2: 4 of 4 positives and 100 of 5268 negatives, seed 0, bias level 2
goal(black,100) :- true_at(3,2,obj1).
