% goal/2: 60 of 7016 positives and 204 of 14032 negatives, seed 0, bias level 3
goal(B,C) :- C = 0, true_cellholds(D,E,F,B), type_agent(B), \+ true_rotatecontrol(B), type_pos(F), type_pos(D), \+ succ(F,D), type_pos(D), type_pos(F), \+ succ(D,F), true_cellholds(D,F,D,B), true_cellholds(F,F,D,B), type_agent(B), \+ true_placecontrol(B), true_cellholds(F,E,D,black).
goal(B,C) :- C = 0, true_cellholds(D,E,_,B), E = 2, true_cellholds(E,D,D,red), true_cellholds(_,E,E,red), true_cellholds(1,2,3,black), \+ true_placecontrol(red).
