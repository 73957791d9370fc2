% legal_choose/2: 8 of 462 positives and 0 of 0 negatives, seed 0, bias level 0
legal_choose(player,V0) :- type_int(V0).
