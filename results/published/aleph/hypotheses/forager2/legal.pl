% legal/2: 60 of 1744 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,_).
