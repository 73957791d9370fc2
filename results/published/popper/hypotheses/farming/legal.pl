% legal/2: 150 of 5231 positives and 1000 of 5231 negatives, seed 0, bias level 0
legal(V1,_) :- true_year_first_player(V1), true_control(V3), true_year_second_player(V3).
legal(V1,_) :- true_year_second_player(V1), true_control(V3), true_year_first_player(V3).
% legal_arson_col/2: 150 of 2984 positives and 1250 of 38864 negatives, seed 0, bias level 1
legal_arson_col(V1,_) :- true_has_arson(V1), type_agent(V1), \+ true_control(V1).
% legal_arson_row/2: 150 of 2984 positives and 1250 of 38864 negatives, seed 0, bias level 1
legal_arson_row(V1,_) :- true_has_arson(V1), type_agent(V1), \+ true_control(V1).
% legal_harvest_col/2: 150 of 5396 positives and 1000 of 36452 negatives, seed 0, bias level 0
legal_harvest_col(V1,_) :- true_control(V1), true_season(V3), V3 = fall.
% legal_harvest_row/2: 150 of 5396 positives and 1000 of 36452 negatives, seed 0, bias level 0
legal_harvest_row(V1,_) :- true_control(V1), true_season(V3), V3 = fall.
% legal_plow_col/2: 150 of 5068 positives and 1000 of 36780 negatives, seed 0, bias level 0
legal_plow_col(V1,_) :- true_control(V1), true_season(V3), V3 = winter.
% legal_plow_row/2: 150 of 5068 positives and 1000 of 36780 negatives, seed 0, bias level 0
legal_plow_row(V1,_) :- true_control(V1), true_season(V3), V3 = winter.
% legal_sow_col/2: 150 of 5244 positives and 1000 of 36604 negatives, seed 0, bias level 0
legal_sow_col(V1,_) :- true_control(V1), true_season(V3), V3 = spring.
% legal_sow_row/2: 150 of 5244 positives and 1000 of 36604 negatives, seed 0, bias level 0
legal_sow_row(V1,_) :- true_control(V1), true_season(V3), V3 = spring.
% legal_water_col/2: 150 of 5216 positives and 1000 of 36632 negatives, seed 0, bias level 0
legal_water_col(V1,_) :- true_control(V1), true_season(V3), V3 = summer.
% legal_water_row/2: 150 of 5216 positives and 1000 of 36632 negatives, seed 0, bias level 0
legal_water_row(V1,_) :- true_control(V1), true_season(V3), V3 = summer.
