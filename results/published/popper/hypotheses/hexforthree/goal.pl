% goal/2: 150 of 2457 positives and 1001 of 154791 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, true_control(V1).
goal(V1,V2) :- V1 = red, V2 = 0, V4 = i, true_cell(V4,_,V1).
goal(V1,V2) :- V2 = 0, middle(V4,V3), true_connected(V5,V4,V3), input_place(V1,V4,V5).
goal(V1,V2) :- V1 = blue, V2 = 0, V3 = red, type_agent(V3), \+ true_control(V3).
goal(V1,V2) :- V1 = blue, V2 = 0, true_connected(V3,V5,V4), true_connected(V4,V5,V3).
goal(V1,V2) :- V2 = 0, V4 = 6, redend(V3,V4), true_cell(V3,V4,V1).
goal(V1,V2) :- V1 = green, V2 = 0, V4 = 2, true_connected(V4,_,_).
goal(_,V2) :- V2 = 0, V4 = 1, V5 = e, true_connected(V4,V5,_).
goal(V1,V2) :- V1 = green, V2 = 0, V3 = blue, type_agent(V3), \+ true_control(V3).
goal(_,V2) :- V2 = 0, V3 = 1, V4 = 5, true_connected(V4,_,V3).
goal(V1,_) :- V5 = 4, V4 = 6, V3 = e, true_cell(V3,V4,V1), true_cell(V3,V5,V1).
