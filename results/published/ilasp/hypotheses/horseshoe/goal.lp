% goal/2: 12 of 232 positives and 129 of 4872 negatives, seed 0, bias level 1
goal(V0,0) :- true_control(V0).
goal(V0,0) :- true_cell(a,V0).
goal(V0,0) :- not true_cell(c,V0), type_agent(V0).
