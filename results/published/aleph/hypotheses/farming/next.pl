% next_control/1: 60 of 5300 positives and 238 of 5300 negatives, seed 0, bias level 1
next_control(B) :- true_season(fall), true_year_second_player(B).
next_control(B) :- type_agent(B), \+ true_control(B), \+ true_season(fall).
% next_has_arson/1: 60 of 1228 positives and 200 of 9372 negatives, seed 0, bias level 0
next_has_arson(B) :- true_control(B), true_has_arson(B).
next_has_arson(_) :- true_step(32).
next_has_arson(_) :- true_step(70).
next_has_arson(_) :- true_step(16).
next_has_arson(_) :- true_step(48).
next_has_arson(B) :- does(B,_), true_has_arson(B).
next_has_arson(_) :- true_step(64).
% next_plowed/3: 60 of 22143 positives and 200 of 147457 negatives, seed 0, bias level 0
next_plowed(B,_,D) :- does_plow_col(B,D), D = 2.
next_plowed(B,C,D) :- true_plowed(B,C,D), true_year_first_player(blue).
next_plowed(B,C,D) :- does(blue,_), true_plowed(B,C,D).
next_plowed(B,C,D) :- does(B,_), true_plowed(B,C,D).
next_plowed(B,C,D) :- does_plow_row(B,C), succ(C,D).
next_plowed(B,C,D) :- true_plowed(B,C,D), true_plowed(B,C,1).
% next_ripe/3: 60 of 4579 positives and 200 of 165021 negatives, seed 0, bias level 0
next_ripe(B,C,D) :- does_water_row(_,C), true_sown(B,C,D).
next_ripe(B,C,D) :- true_ripe(B,C,D).
next_ripe(B,C,D) :- does_water_col(_,D), true_sown(B,C,D).
% next_score/2: 60 of 10600 positives and 200 of 1060000 negatives, seed 0, bias level 0
next_score(B,C) :- true_score(B,C).
% next_season/1: 60 of 5300 positives and 200 of 15900 negatives, seed 0, bias level 0
next_season(B) :- B = winter, does_harvest_col(_,3).
next_season(B) :- B = fall, does_water_col(C,_), true_year_second_player(C).
next_season(B) :- B = spring, does_plow_row(red,_), true_year_first_player(blue).
next_season(B) :- B = summer, does_sow_row(red,_), true_plowed(blue,3,3).
next_season(B) :- B = winter, does_harvest_col(_,4).
next_season(B) :- B = summer, does_sow_col(C,_), true_year_second_player(C).
next_season(B) :- does(C,_), true_season(B), true_year_second_player(C).
next_season(B) :- B = summer, does_sow_row(C,_), true_year_second_player(C).
next_season(B) :- true_control(red), true_season(B), true_year_first_player(red).
next_season(B) :- B = winter, true_ripe(_,_,2), true_sown(blue,2,4).
next_season(B) :- B = fall, true_step(77).
% next_sown/3: 60 of 15466 positives and 200 of 154134 negatives, seed 0, bias level 0
next_sown(B,C,D) :- true_sown(B,C,D), true_sown(red,C,D).
next_sown(B,C,D) :- true_sown(B,C,D), true_plowed(blue,C,_).
next_sown(B,C,D) :- does_sow_row(blue,C), true_plowed(B,D,D).
next_sown(B,C,D) :- true_plowed(B,_,3), true_sown(B,C,D).
next_sown(B,C,D) :- true_sown(B,C,D), true_plowed(_,_,D).
next_sown(B,C,D) :- true_season(fall), true_sown(B,C,D).
next_sown(_,C,D) :- does_sow_row(red,C), true_plowed(blue,C,D).
next_sown(B,C,C) :- does_sow_col(_,C), true_plowed(B,C,_).
% next_step/1: 60 of 5300 positives and 250 of 530000 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
% next_year_first_player/1: 60 of 5300 positives and 200 of 5300 negatives, seed 0, bias level 0
next_year_first_player(B) :- true_control(B), true_season(fall).
next_year_first_player(B) :- true_season(summer), true_year_first_player(B).
next_year_first_player(B) :- true_season(winter), true_year_first_player(B).
next_year_first_player(B) :- true_season(spring), true_year_first_player(B).
% next_year_second_player/1: 60 of 5300 positives and 200 of 5300 negatives, seed 0, bias level 1
next_year_second_player(B) :- true_season(fall), type_agent(B), \+ true_control(B).
next_year_second_player(B) :- true_year_second_player(B), \+ true_season(fall).
