% legal_a/2: 100 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_a(robot,_).
% legal_b/2: 100 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_b(robot,_).
% legal_c/2: 100 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_c(robot,_).
