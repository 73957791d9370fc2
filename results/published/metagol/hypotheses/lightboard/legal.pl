% legal_toggle/3: 100 of 31680 positives and 0 of 0 negatives, seed 0, bias level 0
legal_toggle(robot,_,_).
