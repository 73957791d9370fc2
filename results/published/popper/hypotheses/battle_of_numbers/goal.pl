% goal/2: 150 of 4192 positives and 1014 of 180256 negatives, seed 0, bias level 1
goal(V1,V2) :- true_capture(V1,V2), V2 = 0, type_agent(V3), type_number(V2), \+ true_capture(V3,V2).
goal(V1,V2) :- V2 = 100, true_capture(V1,V3), V3 = 3.
goal(V1,V2) :- V2 = 0, V4 = 3, type_agent(V1), type_agent(V3), distinct(V1,V3), true_capture(V3,V4).
goal(V1,V2) :- V2 = 50, true_step(V3), stepcount(V4,V3), type_agent(V1), type_number(V4), \+ true_capture(V1,V4).
goal(V1,V2) :- type_agent(V1), \+ true_control(V1), true_step(V3), V3 = 29, type_agent(V4), type_number(V2), \+ true_capture(V4,V2).
goal(V1,V2) :- V2 = 50, true_cell(V4,V3,V5,V1), true_cell(V5,V4,V3,V1), greater(V4,V3).
goal(V1,V2) :- V2 = 100, V3 = 0, type_agent(V1), type_number(V3), \+ true_capture(V1,V3), true_capture(_,V3).
goal(V1,V2) :- V2 = 50, true_cell(V3,V4,V5,V1), true_cell(V4,V5,V3,V1), stepcount(V4,V3).
