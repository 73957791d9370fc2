next_choice(A,generic) :- does_move(_,c4), true_choice(level5,B), true_choice(C,B), true_depth(A), succ(C,A), at_least_true_choice(_,0).
next_choice(A,generic) :- does_move(_,c4), true_choice(level2,B), true_choice(C,B), true_depth(A), succ(C,A), at_least_true_choice(_,2).
next_choice(A,generic) :- does_move(_,c1), true_choice(level2,c2), true_depth(A).
next_choice(level1,generic) :- does_move(_,c1), true_depth(level1).
next_choice(A,B) :- does_move(_,B), true_choice(level1,C), true_depth(A), A != level9, B != c3, B != c2, not true_choice(level2,C), not true_choice(_,generic), not true_depth(level3), not exception(A,B), not exception_2(B).
next_choice(A,B) :- does_move(_,B), true_depth(A), not true_choice(level5,_), not condition(_), not exception_3(B), not exception_4(A,B).
next_choice(A,B) :- does_move(_,B), true_depth(A), true_s__prev_2d_goal(C), next_s__prev_2d_goal(C), A != level5, A != level2, B != c1, not true_choice(level7,B), not true_choice(level5,B), not true_choice(level4,B), not true_choice(_,generic), not true_depth(level4), not exception_5(A,B), not exception_6(B).
next_choice(A,B) :- does_move(_,B), true_depth(A), count_true_choice(_,1), not true_choice(level4,B), not true_choice(level2,c2), not true_choice(level2,c1), not true_choice(_,generic), not condition_2(_), not condition_3(_).
next_choice(A,generic) :- does_move(_,B), true_choice(level1,C), true_choice(D,C), true_depth(A), succ(D,A), A != level4, not does_move(_,c1), not true_choice(level5,_), not true_choice(level2,c3), not true_choice(D,B).
next_choice(A,generic) :- does_move(_,B), true_choice(_,c1), true_depth(A), not does_move(_,c4), not true_choice(level4,_), not true_choice(level3,c2), not true_choice(level1,B).
next_choice(A,generic) :- does_move(_,B), true_choice(C,B), true_depth(A), succ_2_times(D,A), A != level7, B != c4, C != level2, not succ(C,D), not succ_2_times(C,A).
next_choice(A,generic) :- true_choice(level2,c3), true_depth(A), not does_move(_,c2).
next_choice(A,generic) :- true_choice(level2,_), true_depth(A), true_s__prev_2d_goal(B), not next_s__prev_2d_goal(B).
next_choice(A,B) :- true_choice(A,B).
next_choice(A,B) :- type_choice_2(B), true_choice(C,c2), true_depth(A), B != c4, B != c1, not true_choice(C,B), not condition_4(_), not exception_7(A,B), not exception_8(B), not exception_9, not exception_10(A).
next_choice(A,generic) :- true_choice(_,generic), true_depth(A).
next_depth(A) :- true_depth(B), succ(B,A).
next_s__prev_2d_goal(88) :- true_choice(level8,c2).
next_s__prev_2d_goal(55) :- true_choice(level2,c2), true_choice(_,c4).
next_s__prev_2d_goal(22) :- true_choice(level2,c1), true_choice(level1,c4).
next_s__prev_2d_goal(11) :- true_choice(_,c3), true_depth(level2).
next_s__prev_2d_goal(A) :- true_s__prev_2d_goal(A), not changes.
succ_2_times(A,B) :- succ(A,C), succ(C,B).
exception(A,B) :- true_choice(C,B), succ(D,A), not true_choice(level4,B), not true_choice(D,c2), not true_choice(D,B), not succ_2_times(C,D).
exception_2(c4) :- true_s__prev_2d_goal(0), not true_choice(_,c4).
condition(A) :- true_choice(_,generic), true_depth(A).
condition(A) :- does_move(_,B), true_choice(level1,C), true_choice(D,C), true_depth(A), succ(D,A), A != level4, not does_move(_,c1), not true_choice(level5,_), not true_choice(level2,c3), not true_choice(D,B).
condition(A) :- does_move(_,B), true_choice(_,c1), true_depth(A), not does_move(_,c4), not true_choice(level4,_), not true_choice(level3,c2), not true_choice(level1,B).
condition(A) :- does_move(_,B), true_choice(C,B), true_depth(A), succ_2_times(D,A), A != level7, B != c4, C != level2, not succ(C,D), not succ_2_times(C,A).
exception_3(A) :- type_choice_2(A), A != c3, not true_choice(level4,c3), not more_true_choice(c4,A).
exception_3(c3) :- count_true_choice(_,2).
exception_4(level5,c1).
exception_5(level3,A) :- type_choice_2(A), A != c4, not true_choice(level2,c3), not true_choice(_,A).
exception_6(A) :- type_choice_2(A), true_depth(level3), A != c2, not true_choice(_,c1).
condition_2(A) :- does_move(_,B), true_choice(level1,C), true_choice(D,C), true_depth(A), succ(D,A), A != level4, not does_move(_,c1), not true_choice(level5,_), not true_choice(level2,c3), not true_choice(D,B).
condition_3(A) :- does_move(_,B), true_choice(_,c1), true_depth(A), not does_move(_,c4), not true_choice(level4,_), not true_choice(level3,c2), not true_choice(level1,B).
condition_4(A) :- true_choice(_,generic), true_depth(A).
exception_7(A,generic) :- type_choice_1(A), A != level4, not does_move(_,c1), not true_choice(level5,c3), not count_true_choice(c4,2).
exception_8(c3) :- not does_move(_,c3).
exception_8(c3) :- count_true_choice(_,1), more_true_choice(_,c3).
exception_9 :- does_move(_,A), not true_choice(_,c4), not more_true_choice(c1,A).
exception_10(A) :- type_choice_1(A), does_move(_,B), true_choice(C,B), succ(_,C), A != level7.
changes :- true_choice(level2,c1), true_choice(level1,c4).
changes :- true_choice(level2,c2), true_choice(_,c4).
changes :- true_choice(_,c3), true_depth(level2).
changes :- true_choice(level8,c2).
count_true_choice(B,N) :- type_choice_2(B), N = #count{ A : true_choice(A,B) }.
at_least_true_choice(B,M) :- count_true_choice(B,N), M = 0..N.
more_true_choice(A,B) :- count_true_choice(A,M), count_true_choice(B,N), M > N.
