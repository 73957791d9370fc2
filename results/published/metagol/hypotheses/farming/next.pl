% next_control/1: 168 of 5300 positives and 357 of 5300 negatives, seed 0, bias level 0
next_control(B) :- does_harvest_col(B,_), true_year_second_player(B).
next_control(B) :- does(B,noop), \+ true_season(fall).
next_control(B) :- true_year_second_player(B), type_agent(B), \+ true_control(B).
next_control(red) :- true_step(19).
next_control(B) :- does_harvest_row(B,_), true_year_second_player(B).
next_control(blue) :- true_step(73).
next_control(red) :- true_step(49).
next_control(red) :- does_plow_row(blue,_).
next_control(blue) :- true_step(75).
next_control(red) :- true_step(35).
next_control(red) :- does_plow_col(blue,_).
next_control(red) :- true_step(67).
next_control(B) :- true_has_arson(B), true_season(summer).
% next_has_arson/1: 100 of 1228 positives and 300 of 9372 negatives, seed 0, bias level 0
next_has_arson(B) :- true_control(B), true_has_arson(B).
next_has_arson(_) :- true_step(C), get_arson(C).
next_has_arson(B) :- does(B,noop), true_has_arson(B).
% next_plowed/3: 100 of 22143 positives and 300 of 147457 negatives, seed 0, bias level 0
next_plowed(B,C,D) :- does_harvest_col(B,C), true_plowed(B,C,D).
next_plowed(B,C,D) :- true_year_second_player(B), true_plowed(B,C,D).
next_plowed(B,C,D) :- true_plowed(B,C,D), succ(D,C).
next_plowed(B,C,D) :- true_plowed(B,C,D), succ(C,D).
% next_ripe/3: 100 of 4579 positives and 300 of 165021 negatives, seed 0, bias level 0
next_ripe(B,C,D) :- true_year_first_player(B), true_ripe(B,C,D).
next_ripe(B,C,D) :- does_water_row(B,C), true_sown(B,C,D).
next_ripe(B,C,D) :- true_control(B), true_ripe(B,C,D).
% next_score/2: 100 of 10600 positives and 300 of 1060000 negatives, seed 0, bias level 0
next_score(B,C) :- true_score(B,C).
next_score(B,10) :- does_harvest_row(B,1).
% next_season/1: 100 of 5300 positives and 300 of 15900 negatives, seed 0, bias level 0
next_season(winter) :- true_step(63).
next_season(fall) :- true_step(53).
next_season(spring) :- true_step(57).
next_season(summer) :- true_step(11).
next_season(winter) :- does_harvest_col(_,4).
next_season(fall) :- true_step(13).
next_season(summer) :- true_step(67).
next_season(spring) :- true_step(10).
next_season(summer) :- true_step(27).
next_season(spring) :- true_step(50).
next_season(summer) :- true_step(75).
next_season(fall) :- true_step(70).
next_season(spring) :- true_step(9).
next_season(summer) :- true_step(68).
next_season(fall) :- true_step(21).
next_season(fall) :- true_step(29).
next_season(_) :- true_step(1).
next_season(winter) :- true_step(71).
next_season(summer) :- true_step(19).
next_season(fall) :- true_step(54).
next_season(winter) :- true_step(24).
next_season(summer) :- true_step(60).
next_season(spring) :- true_step(74).
next_season(fall) :- true_step(22).
next_season(winter) :- true_step(80).
next_season(spring) :- true_step(25).
next_season(fall) :- true_step(77).
next_season(winter) :- true_step(47).
next_season(summer) :- true_step(3).
next_season(fall) :- true_step(14).
next_season(fall) :- true_step(62).
next_season(summer) :- true_step(12).
next_season(winter) :- true_step(56).
next_season(spring) :- true_step(58).
next_season(winter) :- true_step(64).
next_season(summer) :- true_step(44).
next_season(winter) :- true_step(32).
next_season(winter) :- true_step(72).
next_season(spring) :- true_step(42).
next_season(fall) :- true_step(5).
next_season(summer) :- true_step(76).
next_season(spring) :- true_step(17).
next_season(summer) :- true_step(4).
next_season(fall) :- true_step(37).
next_season(winter) :- true_step(7).
next_season(fall) :- true_step(6).
next_season(summer) :- true_step(59).
next_season(fall) :- true_step(69).
next_season(summer) :- true_step(20).
next_season(spring) :- true_step(26).
next_season(spring) :- true_step(41).
next_season(winter) :- true_step(16).
% next_sown/3: 100 of 15466 positives and 300 of 154134 negatives, seed 0, bias level 0
next_sown(B,C,D) :- true_sown(B,C,D), succ(C,D).
next_sown(B,C,D) :- true_sown(B,C,D), true_sown(B,D,C).
next_sown(B,_,_) :- does_water_row(B,1).
next_sown(B,C,1) :- does_sow_row(B,C).
next_sown(B,C,D) :- true_sown(B,C,D), true_plowed(B,D,C).
% next_step/1: 100 of 5300 positives and 300 of 530000 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
% next_year_first_player/1: 100 of 5300 positives and 300 of 5300 negatives, seed 0, bias level 0
next_year_first_player(B) :- does_harvest_col(B,_).
next_year_first_player(B) :- true_year_first_player(B), true_season(summer).
next_year_first_player(blue) :- true_step(57).
next_year_first_player(B) :- true_year_first_player(B), true_season(spring).
next_year_first_player(B) :- true_year_first_player(B), true_season(winter).
next_year_first_player(B) :- does_harvest_row(B,_).
% next_year_second_player/1: 127 of 5300 positives and 300 of 5300 negatives, seed 0, bias level 0
next_year_second_player(B) :- does(B,noop), true_season(fall).
next_year_second_player(B) :- does_water_col(B,_), true_year_second_player(B).
next_year_second_player(red) :- true_step(57).
next_year_second_player(B) :- true_year_second_player(B), true_season(spring).
next_year_second_player(B) :- does(B,noop), true_year_second_player(B).
next_year_second_player(B) :- true_year_second_player(B), true_season(winter).
next_year_second_player(red) :- true_step(71).
next_year_second_player(B) :- true_year_second_player(B), true_season(summer).
next_year_second_player(B) :- true_year_second_player(B), type_agent(B), \+ true_control(B).
