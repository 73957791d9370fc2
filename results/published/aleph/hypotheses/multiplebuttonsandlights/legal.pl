% legal_a/2: 60 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_a(_,_).
% legal_b/2: 60 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_b(_,_).
% legal_c/2: 60 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_c(_,_).
