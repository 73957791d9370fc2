% legal/2: 60 of 3508 positives and 200 of 3508 negatives, seed 0, bias level 1
legal(B,_) :- type_agent(B), \+ true_placecontrol(B), type_agent(B), \+ true_rotatecontrol(B).
% legal_place/4: 60 of 36889 positives and 300 of 1478567 negatives, seed 0, bias level 3
legal_place(B,C,D,E) :- true_cellholds(D,E,D,red), true_cellholds(C,E,F,red), distinct(E,C), distinct(F,D), true_placecontrol(B).
legal_place(B,C,D,E) :- true_cellholds(E,D,E,red), distinct(E,D), true_cellholds(C,F,F,red), true_placecontrol(B).
legal_place(B,C,D,E) :- globalindex(E,F,D,F,C), distinct(E,D), true_cellholds(C,F,E,B), type_pos(D), type_pos(F), \+ succ(D,F), distinct(F,D), true_placecontrol(B).
% legal_rotate/3: 60 of 14192 positives and 200 of 70000 negatives, seed 0, bias level 0
legal_rotate(B,C,D) :- true_rotatecontrol(B), input_rotate(B,C,D).
