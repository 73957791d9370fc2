% legal/2: 100 of 1744 positives and 0 of 0 negatives, seed 0, bias level 0
legal(black,_).
