% goal/2: 60 of 7016 positives and 200 of 14032 negatives, seed 0, bias level 3
goal(B,C) :- C = 0, true_cellholds(D,E,F,B), type_agent(B), \+ true_rotatecontrol(B), type_pos(D), type_pos(F), \+ succ(D,F), true_cellholds(D,F,D,B), true_cellholds(E,E,F,B), true_cellholds(F,D,F,G), true_cellholds(F,E,D,G), distinct(G,B).
