% next_value/1: 8 of 8 positives and 46 of 46 negatives, seed 0, bias level 1
next_value(V1) :- V1 = 5, V2 = noop, type_agent(V3), type_action(V2), \+ does(V3,V2).
next_value(V1) :- succ(V1,V2), true_value(V2), V4 = pressButton, type_agent(V3), type_action(V4), \+ does(V3,V4).
