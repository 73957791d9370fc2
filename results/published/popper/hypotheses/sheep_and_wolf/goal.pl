% goal/2: 150 of 1036 positives and 785 of 1036 negatives, seed 0, bias level 0
goal(V1,V2) :- V1 = wolf, V2 = 100.
goal(V1,V2) :- V2 = 0, V1 = sheep.
