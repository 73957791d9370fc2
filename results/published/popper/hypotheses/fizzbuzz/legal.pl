% legal_say/2: 150 of 640 positives and 1000 of 5440 negatives, seed 0, bias level 0
legal_say(_,V2) :- true_count(V2).
