% legal/2: 56 of 56 positives and 0 of 0 negatives, seed 0, bias level 0
legal(robot,_).
