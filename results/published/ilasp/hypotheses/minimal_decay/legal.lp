% legal/2: 8 of 8 positives and 0 of 0 negatives, seed 0, bias level 0
legal(player,V0) :- type_action(V0).
