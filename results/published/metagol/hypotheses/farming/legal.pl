% legal/2: 100 of 5231 positives and 300 of 5231 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_arson_col/2: 100 of 2984 positives and 300 of 38864 negatives, seed 0, bias level 0
legal_arson_col(B,_) :- true_has_arson(B), type_agent(B), \+ true_control(B).
% legal_arson_row/2: 100 of 2984 positives and 300 of 38864 negatives, seed 0, bias level 0
legal_arson_row(B,_) :- true_has_arson(B), type_agent(B), \+ true_control(B).
% legal_harvest_col/2: 100 of 5396 positives and 300 of 36452 negatives, seed 0, bias level 0
legal_harvest_col(B,_) :- true_control(B), true_season(fall).
% legal_harvest_row/2: 100 of 5396 positives and 300 of 36452 negatives, seed 0, bias level 0
legal_harvest_row(B,_) :- true_control(B), true_season(fall).
% legal_plow_col/2: 100 of 5068 positives and 300 of 36780 negatives, seed 0, bias level 0
legal_plow_col(B,_) :- true_control(B), true_season(winter).
% legal_plow_row/2: 100 of 5068 positives and 300 of 36780 negatives, seed 0, bias level 0
legal_plow_row(B,_) :- true_control(B), true_season(winter).
% legal_sow_col/2: 100 of 5244 positives and 300 of 36604 negatives, seed 0, bias level 0
legal_sow_col(B,_) :- true_control(B), true_season(spring).
% legal_sow_row/2: 100 of 5244 positives and 300 of 36604 negatives, seed 0, bias level 0
legal_sow_row(B,_) :- true_control(B), true_season(spring).
% legal_water_col/2: 100 of 5216 positives and 300 of 36632 negatives, seed 0, bias level 0
legal_water_col(B,_) :- true_control(B), true_season(summer).
% legal_water_row/2: 100 of 5216 positives and 300 of 36632 negatives, seed 0, bias level 0
legal_water_row(B,_) :- true_control(B), true_season(summer).
