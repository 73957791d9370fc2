% legal/2: 78 of 78 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,_).
