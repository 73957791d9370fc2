% goal/2: 8 of 3228 positives and 125 of 80700 negatives, seed 0, bias level 1
goal(V0,0) :- true_pilgrim(V0,3,V1).
goal(V0,10) :- true_pilgrim(V0,2,4).
goal(V0,0) :- not true_phase(V0,pilgrimage), type_agent(V0).
