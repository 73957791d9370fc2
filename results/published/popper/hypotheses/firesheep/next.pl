% next_score/2: 150 of 3722 positives and 1000 of 78162 negatives, seed 0, bias level 0
next_score(V1,V2) :- true_score(V1,V2), true_has_kill(V1).
next_score(_,V2) :- does_kill(V3,_), true_score(V3,V2).
next_score(V1,V2) :- true_score(V1,V2), does_freeze(V1,_).
next_score(V1,V2) :- true_score(V1,V2), does(V1,_).
next_score(V1,V2) :- true_score(V1,V2), true_sheep(_,V2,_).
next_score(V1,V2) :- true_score(V1,V2), does_force_noop(_,V1).
next_score(V1,V2) :- true_score(V1,V2), true_forced(_).
next_score(V1,V2) :- true_score(V1,V2), does_force_noop(V1,_), score_succ(_,V2).
