% goal/2: 60 of 3228 positives and 250 of 80700 negatives, seed 0, bias level 1
goal(B,C) :- C = 0, true_phase(B,build_terrain).
goal(B,C) :- true_pilgrim(B,D,E), true_cell(D,E,E), height_score(E,C).
goal(_,C) :- C = 0, true_pilgrim(_,E,F), true_cell(E,F,5).
