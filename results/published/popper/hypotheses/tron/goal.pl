% goal/2: 88 of 88 positives and 212 of 212 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, controls(V1,V3), true_at(V4,V5,V3), true_marked(V4,V5).
