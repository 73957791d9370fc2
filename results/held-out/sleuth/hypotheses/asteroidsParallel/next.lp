next_heading1(A) :- true_heading1(A), not changes.
next_heading1(A) :- true_heading1(B), nextClock(A,B), not exception_3.
next_heading1(A) :- true_heading1(B), nextClock(B,A), not exception_4.
next_heading2(A) :- true_heading2(A), not changes_2.
next_heading2(A) :- true_heading2(B), nextClock(A,B), not exception_7.
next_heading2(A) :- true_heading2(B), nextClock(B,A), not exception_8.
next_s__east_2d_speed1(A) :- true_heading1(west), true_s__east_2d_speed1(B), s__speed_2d_(B,A), next_heading1(west).
next_s__east_2d_speed1(A) :- true_heading1(south), true_s__east_2d_speed1(A).
next_s__east_2d_speed1(A) :- true_heading1(north), true_s__east_2d_speed1(A).
next_s__east_2d_speed1(A) :- true_heading1(east), true_s__east_2d_speed1(B), s__speed_2b_(B,A), next_heading1(east).
next_s__east_2d_speed1(A) :- true_heading1(B), true_s__east_2d_speed1(A), not next_heading1(B).
next_s__east_2d_speed2(A) :- true_heading2(west), true_s__east_2d_speed2(B), s__speed_2d_(B,A), next_heading2(west).
next_s__east_2d_speed2(A) :- true_heading2(south), true_s__east_2d_speed2(A).
next_s__east_2d_speed2(A) :- true_heading2(north), true_s__east_2d_speed2(A).
next_s__east_2d_speed2(A) :- true_heading2(east), true_s__east_2d_speed2(B), s__speed_2b_(B,A), next_heading2(east).
next_s__east_2d_speed2(A) :- true_heading2(B), true_s__east_2d_speed2(A), not next_heading2(B).
next_s__north_2d_speed1(A) :- true_heading1(west), true_s__north_2d_speed1(A).
next_s__north_2d_speed1(A) :- true_heading1(south), true_s__north_2d_speed1(B), s__speed_2d_(B,A), next_heading1(south).
next_s__north_2d_speed1(A) :- true_heading1(north), true_s__north_2d_speed1(B), s__speed_2b_(B,A), next_heading1(north).
next_s__north_2d_speed1(A) :- true_heading1(east), true_s__north_2d_speed1(A).
next_s__north_2d_speed1(A) :- true_heading1(B), true_s__north_2d_speed1(A), not next_heading1(B).
next_s__north_2d_speed2(A) :- true_heading2(west), true_s__north_2d_speed2(A).
next_s__north_2d_speed2(A) :- true_heading2(south), true_s__north_2d_speed2(B), s__speed_2d_(B,A), next_heading2(south).
next_s__north_2d_speed2(A) :- true_heading2(north), true_s__north_2d_speed2(B), s__speed_2b_(B,A), next_heading2(north).
next_s__north_2d_speed2(A) :- true_heading2(east), true_s__north_2d_speed2(A).
next_s__north_2d_speed2(A) :- true_heading2(B), true_s__north_2d_speed2(A), not next_heading2(B).
next_step(A) :- true_step(B), succ(B,A).
next_x1(A) :- true_s__east_2d_speed1(B), true_x1(C), s__map_2b_(C,B,A).
next_x2(A) :- true_s__east_2d_speed2(B), true_x2(C), s__map_2b_(C,B,A).
next_y1(A) :- true_s__north_2d_speed1(B), true_y1(C), s__map_2b_(C,B,A).
next_y2(A) :- true_s__north_2d_speed2(B), true_y2(C), s__map_2b_(C,B,A).
exception :- not does_do(_,counterThrust), not does_do(_,counterCounter), not does_do(_,counterClock).
exception_2 :- not does_do(_,clockThrust), not does_do(_,clockCounter), not does_do(_,clockClock).
changes :- true_heading1(A), nextClock(_,A), not exception.
changes :- true_heading1(A), nextClock(A,_), not exception_2.
exception_3 :- not does_do(_,counterThrust), not does_do(_,counterCounter), not does_do(_,counterClock).
exception_4 :- not does_do(_,clockThrust), not does_do(_,clockCounter), not does_do(_,clockClock).
exception_5 :- not does_do(_,thrustClock), not does_do(_,counterClock), not does_do(_,clockClock).
exception_6 :- not does_do(_,thrustCounter), not does_do(_,counterCounter), not does_do(_,clockCounter).
changes_2 :- true_heading2(A), nextClock(A,_), not exception_5.
changes_2 :- true_heading2(A), nextClock(_,A), not exception_6.
exception_7 :- not does_do(_,thrustCounter), not does_do(_,counterCounter), not does_do(_,clockCounter).
exception_8 :- not does_do(_,thrustClock), not does_do(_,counterClock), not does_do(_,clockClock).
