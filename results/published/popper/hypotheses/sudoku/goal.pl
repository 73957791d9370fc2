% goal/2: 150 of 686 positives and 686 of 686 negatives, seed 0, bias level 0
goal(_,V2) :- V2 = 0.
