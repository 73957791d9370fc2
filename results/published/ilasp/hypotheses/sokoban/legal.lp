% legal/2: 8 of 10866 positives and 50 of 2314 negatives, seed 0, bias level 0
legal(black,noop).
