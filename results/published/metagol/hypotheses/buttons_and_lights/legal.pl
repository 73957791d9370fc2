% legal/2: 63 of 63 positives and 0 of 0 negatives, seed 0, bias level 0
legal(robot,_).
