% legal/2: 8 of 971 positives and 49 of 264 negatives, seed 0, bias level 0
legal(black,noop).
