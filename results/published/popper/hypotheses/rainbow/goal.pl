% goal/2: 150 of 334 positives and 334 of 334 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 0, V4 = green, V3 = r4, type_pos(V3), type_hue(V4), \+ true_color(V3,V4).
goal(_,V2) :- V2 = 0, V4 = green, V3 = r1, true_color(V3,V4).
goal(_,V2) :- V2 = 0, V4 = blue, V3 = r5, type_pos(V3), type_hue(V4), \+ true_color(V3,V4).
goal(_,V2) :- V2 = 0, V3 = red, V5 = r3, type_pos(V5), type_hue(V3), \+ true_color(V5,V3), V4 = r6, type_pos(V4), type_hue(V3), \+ true_color(V4,V3).
