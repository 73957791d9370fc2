% legal/2: 60 of 3508 positives and 200 of 3508 negatives, seed 0, bias level 1
legal(B,_) :- type_agent(B), \+ true_placecontrol(B), type_agent(B), \+ true_rotatecontrol(B).
% legal_place/4: 60 of 36889 positives and 250 of 1478567 negatives, seed 0, bias level 3
legal_place(B,C,D,E) :- globalindex(C,D,E,C,E), true_placecontrol(B), B = red.
% legal_rotate/3: 60 of 14192 positives and 200 of 70000 negatives, seed 0, bias level 0
legal_rotate(B,C,D) :- true_rotatecontrol(B), input_rotate(B,C,D).
