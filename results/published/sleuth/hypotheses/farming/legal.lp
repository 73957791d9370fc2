legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_arson_col(A,B) :- type_pos(B), true_has_arson(A), not true_control(A).
legal_arson_row(A,B) :- type_pos(B), true_has_arson(A), not true_control(A).
legal_harvest_col(A,B) :- type_pos(B), true_control(A), true_season(fall).
legal_harvest_row(A,B) :- type_pos(B), true_control(A), true_season(fall).
legal_plow_col(A,B) :- type_pos(B), true_control(A), true_season(winter).
legal_plow_row(A,B) :- type_pos(B), true_control(A), true_season(winter).
legal_sow_col(A,B) :- type_pos(B), true_control(A), true_season(spring).
legal_sow_row(A,B) :- type_pos(B), true_control(A), true_season(spring).
legal_water_col(A,B) :- type_pos(B), true_control(A), true_season(summer).
legal_water_row(A,B) :- type_pos(B), true_control(A), true_season(summer).
