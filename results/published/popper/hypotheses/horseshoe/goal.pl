% goal/2: 150 of 232 positives and 1000 of 4872 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, V5 = blank, true_cell(V4,V5), input_move(V1,V3,V4), type_pos(V3), type_mark(V1), \+ true_cell(V3,V1).
goal(V1,V2) :- V2 = 100, true_step(V3), V3 = 12, V4 = e, true_cell(V4,V1).
goal(V1,V2) :- V2 = 100, true_step(V3), V3 = 18, V4 = c, true_cell(V4,V1).
goal(V1,V2) :- V1 = black, V2 = 100, true_step(V3), V3 = 19, V4 = d, type_pos(V4), type_mark(V1), \+ true_cell(V4,V1).
