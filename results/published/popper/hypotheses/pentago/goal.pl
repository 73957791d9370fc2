% goal/2: 150 of 7016 positives and 1000 of 14032 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, true_rotatecontrol(V3), type_agent(V1), type_agent(V3), distinct(V1,V3), V3 = red.
goal(V1,V2) :- V1 = black, V2 = 0, true_placecontrol(V1), add(V3,V5,V4), true_cellholds(V4,V3,V5,V1).
