goal(A,B) :- true_cellr(wlane,C,_,D), true_cellr(E,C,_,A), true_crissscores(_,B), opponentlane(D,E), condition(2).
goal(A,B) :- true_cellr(blane,C,_,D), true_cellr(E,C,_,A), true_crissscores(B,_), opponentlane(D,E), condition(2).
goal(A,55) :- type_agent(A), true_cellr(_,B,_,red), true_crissscores(_,50), not true_cellr(_,B,_,A), not nrow(B,_).
goal(A,17) :- type_agent(A), true_cellr(_,B,_,red), true_crissscores(_,12), not true_cellr(_,B,_,A), not nrow(B,_).
goal(red,A) :- true_cellr(_,B,_,red), true_crissscores(C,_), nrow(B,_), sum(C,5,A), condition(2).
goal(A,B) :- type_agent(A), true_stepr(20), sum(_,12,C), sum(C,2,B), not exception, not exception_2(A,B).
goal(A,100) :- opponentlane(B,C), playerlane(A,C), condition(2), not true_cellr(_,e,_,B), not exception_3(A).
goal(teal,62) :- condition_2(55).
goal(red,62) :- condition_3(_).
condition(A) :- type_score(A), true_cellr(_,B,_,C), true_walls(C,_), not nrow(B,_).
condition(A) :- true_crissscores(B,_), sum(B,_,A).
condition(A) :- true_crissscores(_,B), sum(B,_,A).
exception :- true_cellr(_,A,_,B), true_walls(B,_), not nrow(A,_).
exception_2(teal,A) :- true_crissscores(B,_), sum(B,_,A).
exception_2(red,A) :- true_crissscores(_,B), sum(B,_,A).
exception_4(red) :- true_crissscores(_,12).
condition_2(A) :- true_cellr(_,B,_,red), true_crissscores(C,_), nrow(B,_), sum(C,5,A), condition(2).
exception_5 :- condition_2(17).
exception_3(A) :- type_agent(A), not exception_4(A), not exception_5.
condition_3(A) :- type_agent(A), true_cellr(_,B,_,red), true_crissscores(_,50), not true_cellr(_,B,_,A), not nrow(B,_).
