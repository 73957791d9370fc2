goal(A,0) :- type_agent(A), not exception(0).
goal(A,50) :- type_agent(A), true_s__east_2d_speed1(0), true_s__north_2d_speed1(0), true_x1(15), not true_x2(15), not true_x2(1).
goal(A,50) :- type_agent(A), true_s__east_2d_speed2(0), true_s__north_2d_speed2(0), true_y2(10), not true_x1(15).
goal(A,50) :- type_agent(A), true_s__east_2d_speed2(0), true_s__north_2d_speed2(0), true_y2(5), not true_x1(15).
goal(A,75) :- type_agent(A), true_x1(15), condition(_), not condition_2.
goal(A,25) :- type_agent(A), condition(_), not true_x1(15), not true_y2(10), not condition_3.
exception(A) :- true_s__east_2d_speed1(A), true_s__north_2d_speed1(A).
exception(A) :- true_s__east_2d_speed2(A), true_s__north_2d_speed2(A).
condition(A) :- true_s__east_2d_speed1(A), true_s__north_2d_speed1(A).
condition(A) :- true_s__east_2d_speed2(A), true_s__north_2d_speed2(A).
condition_2 :- true_s__east_2d_speed1(0), true_s__north_2d_speed1(0), true_x1(15), not true_x2(15), not true_x2(1).
condition_3 :- true_s__east_2d_speed2(0), true_s__north_2d_speed2(0), true_y2(5), not true_x1(15).
