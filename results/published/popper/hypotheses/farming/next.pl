% next_control/1: 150 of 5300 positives and 1000 of 5300 negatives, seed 0, bias level 0
next_control(V1) :- does_arson_col(V1,V2), true_plowed(V1,V2,_).
next_control(V1) :- true_year_second_player(V1), does_harvest_col(_,_).
next_control(V1) :- true_year_second_player(V1), does_harvest_row(_,_).
next_control(V1) :- does(V1,_), true_season(V2), V2 = summer.
next_control(V1) :- does_arson_row(V1,V2), succ(V2,V3), true_plowed(V1,V2,V3).
next_control(V1) :- does(V1,_), true_season(V2), V2 = spring.
next_control(V1) :- does_arson_row(V1,_), true_season(V2), V2 = spring.
next_control(V1) :- does(V1,_), true_season(V2), V2 = winter.
% next_has_arson/1: 150 of 1228 positives and 1000 of 9372 negatives, seed 0, bias level 0
next_has_arson(V1) :- true_has_arson(V1), does(_,_).
next_has_arson(V1) :- true_has_arson(V1), true_control(V1).
next_has_arson(_) :- true_step(V2), get_arson(V2).
% next_plowed/3: 150 of 22143 positives and 1000 of 147457 negatives, seed 0, bias level 0
next_plowed(V1,V2,V3) :- true_plowed(V1,V2,V3), true_ripe(V1,_,_).
next_plowed(V1,V2,V3) :- true_plowed(V1,V2,V3), does_harvest_col(V1,_).
next_plowed(V1,V2,V3) :- true_plowed(V1,V2,V3), does_harvest_row(V1,_).
next_plowed(V1,V2,V3) :- true_plowed(V1,V2,V3), does_water_col(V1,_).
next_plowed(V1,V2,V3) :- true_plowed(V1,V2,V3), does_water_row(V1,_).
next_plowed(V1,_,V3) :- does_plow_col(V1,V3), does_arson_row(_,_).
next_plowed(V1,V2,V3) :- true_ripe(V1,V3,V2), does_plow_row(V1,_).
% next_ripe/3: 150 of 4579 positives and 1000 of 165021 negatives, seed 0, bias level 0
next_ripe(V1,V2,V3) :- true_ripe(V1,V2,V3), does_water_row(V1,_).
next_ripe(V1,V2,V3) :- true_ripe(V1,V2,V3), does_water_col(V1,_).
next_ripe(V1,_,V3) :- does_arson_col(_,V4), true_ripe(V1,V4,V3).
next_ripe(V1,V2,V3) :- true_ripe(V1,V2,V3), does_harvest_col(V1,_).
% next_score/2: 150 of 10600 positives and 1000 of 1060000 negatives, seed 0, bias level 0
next_score(V1,V2) :- true_score(V1,V2).
% next_season/1: 150 of 5300 positives and 1000 of 15900 negatives, seed 0, bias level 0
next_season(V1) :- true_season(V1), true_control(V2), true_year_first_player(V2).
next_season(V1) :- V1 = summer, does_sow_row(V2,_), true_year_second_player(V2).
next_season(V1) :- V1 = spring, does_plow_col(V2,_), true_year_second_player(V2).
next_season(V1) :- V1 = summer, does_sow_col(V2,_), true_year_second_player(V2).
next_season(V1) :- V1 = spring, does_plow_row(V2,_), true_year_second_player(V2).
next_season(V1) :- V1 = winter, does_harvest_row(V2,_), true_year_second_player(V2).
next_season(V1) :- V1 = fall, does_water_row(V2,_), true_year_second_player(V2).
next_season(V1) :- V1 = winter, does_harvest_col(V2,_), true_year_second_player(V2).
next_season(V1) :- V1 = fall, does_water_col(V2,_), true_year_second_player(V2).
% next_sown/3: 150 of 15466 positives and 1000 of 154134 negatives, seed 0, bias level 0
next_sown(V1,V2,V3) :- true_sown(V1,V2,V3), does_plow_row(V1,_).
next_sown(V1,V2,V3) :- true_sown(V1,V2,V3), does_harvest_row(V1,_).
next_sown(V1,V2,V3) :- true_sown(V1,V2,V3), does_harvest_col(V1,_).
% next_year_first_player/1: 150 of 5300 positives and 1000 of 5300 negatives, seed 0, bias level 0
next_year_first_player(V1) :- does_harvest_col(V1,_).
next_year_first_player(V1) :- does_harvest_row(V1,_).
next_year_first_player(V1) :- true_year_first_player(V1), does_plow_col(_,_).
next_year_first_player(V1) :- true_year_first_player(V1), does_plow_row(_,_).
next_year_first_player(V1) :- true_year_first_player(V1), does_sow_col(_,_).
next_year_first_player(V1) :- true_year_first_player(V1), true_control(V1).
next_year_first_player(V1) :- true_year_first_player(V1), does_water_row(_,_).
next_year_first_player(V1) :- true_year_first_player(V1), does_water_col(_,_).
next_year_first_player(V1) :- true_year_first_player(V1), does_sow_row(_,_).
% next_year_second_player/1: 150 of 5300 positives and 1000 of 5300 negatives, seed 0, bias level 0
next_year_second_player(V1) :- true_year_second_player(V1), does_water_row(_,_).
next_year_second_player(V1) :- true_year_second_player(V1), does_sow_row(_,_).
next_year_second_player(V1) :- true_year_second_player(V1), does_water_col(_,_).
next_year_second_player(V1) :- true_year_second_player(V1), does_sow_col(_,_).
next_year_second_player(V1) :- true_year_second_player(V1), does_plow_row(_,_).
next_year_second_player(V1) :- true_year_second_player(V1), does_plow_col(_,_).
next_year_second_player(V1) :- V1 = red, does_harvest_row(V3,_), V3 = blue.
next_year_second_player(V1) :- true_year_second_player(V1), true_control(V2), true_year_first_player(V2).
next_year_second_player(V1) :- V1 = blue, does_harvest_row(V3,_), V3 = red.
