% goal/2: 187 of 3228 positives and 1139 of 80700 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, V3 = pilgrimage, type_agent(V1), type_phase_list(V3), \+ true_phase(V1,V3).
goal(V1,V2) :- height_score(V3,V2), true_pilgrim(V1,V5,V4), true_cell(V5,V4,V3).
