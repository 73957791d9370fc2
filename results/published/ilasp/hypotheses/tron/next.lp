% next_at/3: 8 of 146 positives and 100 of 5704 negatives, seed 0, bias level 1
next_at(V0,4,V1) :- true_at(5,V0,V1).
% next_marked/2: 8 of 696 positives and 100 of 2229 negatives, seed 0, bias level 0
next_marked(V0,V1) :- true_marked(V0,V1).
next_marked(V0,V1) :- true_at(V0,V1,V2).
