% legal/2: 150 of 660 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,V2) :- V2 = noop.
