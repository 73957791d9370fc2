% legal/2: 150 of 3508 positives and 1000 of 3508 negatives, seed 0, bias level 1
legal(V1,_) :- type_agent(V1), \+ true_rotatecontrol(V1), type_agent(V1), \+ true_placecontrol(V1).
% legal_rotate/3: 150 of 14192 positives and 1000 of 70000 negatives, seed 0, bias level 0
legal_rotate(V1,V2,_) :- true_rotatecontrol(V1), cell(V2,_,_).
