% goal/2: 4 of 4 positives and 200 of 5268 negatives, seed 0, bias level 1
goal(_,C) :- C = 100, true_at(2,2,wall), true_target(D,E), true_at(D,E,obj1).
