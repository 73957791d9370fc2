next_control(A) :- type_agent(A), not true_control(A), not true_season(fall).
next_control(A) :- true_season(fall), true_year_second_player(A).
next_has_arson(A) :- true_has_arson(A), not does_arson_col(A,_), not does_arson_row(A,_).
next_has_arson(A) :- type_agent(A), true_step(B), get_arson(B).
next_plowed(A,B,C) :- type_pos(B), does_plow_col(A,C), not true_plowed(_,B,C), not true_ripe(_,B,C), not true_sown(_,B,C).
next_plowed(A,B,C) :- type_pos(C), does_plow_row(A,B), not true_plowed(_,B,C), not true_ripe(_,B,C), not true_sown(_,B,C).
next_plowed(A,B,C) :- true_plowed(A,B,C), not does_arson_col(_,C), not does_arson_row(_,B), not next_sown(_,B,C).
next_ripe(A,B,C) :- does_water_col(_,C), true_sown(A,B,C).
next_ripe(A,B,C) :- does_water_row(_,B), true_sown(A,B,C).
next_ripe(A,B,C) :- true_ripe(A,B,C), true_season(summer), not does_arson_col(_,C), not does_arson_row(_,B).
next_ripe(A,B,C) :- true_ripe(A,B,C), true_season(fall), not does_arson_col(_,C), not does_arson_row(_,B).
next_score(A,10) :- does_harvest_col(A,B), true_ripe(A,C,_), true_ripe(A,D,B), true_ripe(_,4,B), true_sown(_,_,_), succ(C,D), not true_sown(A,_,D).
next_score(A,10) :- does_harvest_row(B,C), true_ripe(A,C,C), true_ripe(B,C,D), true_ripe(B,_,E), succ(E,D), not true_plowed(red,E,_).
next_score(A,B) :- true_score(A,B), not changes(A).
next_season(spring) :- true_control(A), true_season(winter), true_year_second_player(A).
next_season(fall) :- true_control(A), true_season(summer), true_year_second_player(A).
next_season(summer) :- true_control(A), true_season(spring), true_year_second_player(A).
next_season(winter) :- true_control(A), true_season(fall), true_year_second_player(A).
next_season(A) :- true_control(B), true_season(A), true_year_first_player(B).
next_sown(A,B,C) :- true_plowed(A,B,C), not exception(B,C).
next_sown(A,B,C) :- true_sown(A,B,C), not does_arson_col(_,C), not does_arson_row(_,B), not next_ripe(_,B,C).
next_step(A) :- true_step(B), succ(B,A).
next_year_first_player(A) :- true_control(A), true_season(fall).
next_year_first_player(A) :- true_year_first_player(A), not true_season(fall).
next_year_second_player(A) :- type_agent(A), true_season(fall), not true_control(A).
next_year_second_player(A) :- true_year_second_player(A), not true_season(fall).
changes(A) :- does_harvest_col(A,B), true_ripe(A,C,_), true_ripe(A,D,B), true_ripe(_,4,B), true_sown(_,_,_), succ(C,D), not true_sown(A,_,D).
changes(A) :- does_harvest_row(B,C), true_ripe(A,C,C), true_ripe(B,C,D), true_ripe(B,_,E), succ(E,D), not true_plowed(red,E,_).
exception(A,B) :- type_pos(A), type_pos(B), not does_sow_col(_,B), not does_sow_row(_,A).
