% next_control/1: 8 of 5300 positives and 100 of 5300 negatives, seed 0, bias level 0
next_control(V0) :- does_harvest_col(V0,4).
% next_has_arson/1: 8 of 1228 positives and 125 of 9372 negatives, seed 0, bias level 1
next_has_arson(blue) :- true_step(71).
next_has_arson(red) :- true_step(18).
next_has_arson(red) :- true_step(32).
next_has_arson(V0) :- does(red,noop), true_has_arson(V0).
% next_plowed/3: 8 of 22143 positives and 100 of 147457 negatives, seed 0, bias level 0
next_plowed(V0,V1,V2) :- true_plowed(V0,V1,V2).
% next_ripe/3: 8 of 4579 positives and 100 of 165021 negatives, seed 0, bias level 0
next_ripe(V0,V1,V2) :- true_ripe(V0,V1,V2).
% next_score/2: 8 of 10600 positives and 100 of 1060000 negatives, seed 0, bias level 0
next_score(V0,V1) :- true_score(V0,V1).
% next_sown/3: 8 of 15466 positives and 100 of 154134 negatives, seed 0, bias level 1
next_sown(V0,2,V1) :- does_water_row(V0,V1).
next_sown(V0,4,V1) :- does_sow_row(V0,V1).
% next_year_first_player/1: 8 of 5300 positives and 100 of 5300 negatives, seed 0, bias level 0
next_year_first_player(V0) :- does_harvest_col(V0,V1).
