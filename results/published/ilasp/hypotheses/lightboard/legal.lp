% legal_toggle/3: 8 of 31680 positives and 0 of 0 negatives, seed 0, bias level 0
legal_toggle(robot,V0,V1) :- type_pos(V0), type_pos(V1).
