goal(A,12) :- true_cellr(wlane,_,B,C), true_cellr(D,E,B,A), true_cellr(_,E,_,C), opponentlane(C,D), condition(2).
goal(A,55) :- true_cellr(blane,B,_,A), true_cellr(_,C,_,D), true_crissscores(_,50), true_wall(_,B,_), D != b, not nrow(C,_).
goal(A,B) :- true_cellr(blane,C,_,D), true_cellr(E,C,_,A), true_crissscores(B,_), opponentlane(D,E), condition(2).
goal(red,A) :- true_cellr(_,B,_,red), true_crissscores(C,_), nrow(B,_), sum(C,5,A), condition(2).
goal(A,62) :- true_cellr(B,_,_,A), opponentlane(C,B), condition_2(C).
goal(A,B) :- type_agent(A), true_stepr(20), sum(_,12,C), sum(C,2,B), not exception_2, not exception_3(A,B).
goal(A,100) :- opponentlane(B,C), playerlane(A,C), condition(2), not true_cellr(_,e,_,B), not exception_4(A).
goal(teal,62) :- condition_4(55).
goal(A,17) :- type_agent(A), condition_5(B), B != A.
goal(A,B) :- true_cellr(_,e,_,A), sum(C,12,B), not succ_3_times(C,_).
condition(A) :- type_score(A), true_cellr(_,B,_,C), true_walls(C,_), not nrow(B,_).
condition(A) :- true_crissscores(B,_), sum(B,_,A).
condition(A) :- true_crissscores(_,B), sum(B,_,A).
condition_3(A) :- true_cellr(B,C,D,A), true_cellr(E,F,_,G), true_wall(wlane,H,I), true_wall(B,C,I), nrow(H,J), not true_cellr(_,_,D,G), not true_wall(_,a,I), not true_wall(E,J,left), not nrow(F,_).
exception(A) :- type_agent(A), not true_cellr(blane,_,3,A), not condition_3(_).
condition_2(A) :- true_cellr(B,C,D,A), true_cellr(_,E,_,F), true_wall(wlane,_,G), true_wall(B,C,G), not true_cellr(_,_,D,F), not nrow(E,_), not exception(A).
exception_2 :- true_cellr(_,A,_,B), true_walls(B,_), not nrow(A,_).
exception_3(teal,A) :- true_crissscores(B,_), sum(B,_,A).
exception_3(red,A) :- true_crissscores(_,B), sum(B,_,A).
exception_5(red) :- true_crissscores(_,12).
condition_4(A) :- true_cellr(_,B,_,red), true_crissscores(C,_), nrow(B,_), sum(C,5,A), condition(2).
exception_6 :- condition_4(17).
exception_4(A) :- type_agent(A), not exception_5(A), not exception_6.
exception_8(red) :- true_crissscores(_,12).
exception_9 :- condition_4(17).
exception_7(A) :- type_agent(A), not exception_8(A), not exception_9.
condition_5(A) :- opponentlane(B,C), playerlane(A,C), condition(2), not true_cellr(_,e,_,B), not exception_7(A).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
