terminal :- true_s__east_2d_speed1(0), true_s__north_2d_speed1(0).
terminal :- true_s__east_2d_speed2(0), true_s__north_2d_speed2(0).
terminal :- true_step(50).
