% legal_a/2: 8 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_a(robot,V0) :- type_index(V0).
% legal_b/2: 8 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_b(robot,V0) :- type_index(V0).
% legal_c/2: 8 of 1206 positives and 0 of 0 negatives, seed 0, bias level 0
legal_c(robot,V0) :- type_index(V0).
