next_at(A,B,C) :- does(_,up), true_at(A,D,C), player_object(C), world_succ(D,B).
next_at(A,B,C) :- does(_,right), true_at(D,B,C), player_object(C), world_succ(D,A).
next_at(A,B,C) :- does(_,left), true_at(D,B,C), bounds(A), player_object(C), succ(A,D).
next_at(A,B,C) :- does(_,down), true_at(A,D,C), player_object(C), world_succ(B,D).
next_at(A,B,C) :- true_at(A,B,C), true_time(_), not changes(_,_).
next_at(A,B,C) :- true_at(A,B,C), not player_object(C), not changes_2(A,B).
next_score(A) :- true_at(_,_,B), true_score(C), green_object(B), succ(C,A), not next_at(_,_,B).
next_score(A) :- true_at(_,_,B), true_score(C), red_object(B), succ(A,C), not next_at(_,_,B).
next_score(A) :- true_score(A), not exception.
next_time(A) :- true_time(B), succ(A,B).
changes(A,B) :- does(_,left), true_at(C,A,B), bounds(D), player_object(B), succ(D,C).
changes(A,B) :- does(_,down), true_at(_,C,B), player_object(B), world_succ(A,C).
changes(A,B) :- does(_,up), true_at(_,C,B), player_object(B), world_succ(C,A).
changes(A,B) :- does(_,right), true_at(C,A,B), player_object(B), world_succ(C,_).
changes_2(A,B) :- does(_,left), true_at(C,B,D), bounds(A), player_object(D), succ(A,C).
changes_2(A,B) :- does(_,down), true_at(A,C,D), player_object(D), world_succ(B,C).
changes_2(A,B) :- does(_,up), true_at(A,C,D), player_object(D), world_succ(C,B).
changes_2(A,B) :- does(_,right), true_at(C,B,D), player_object(D), world_succ(C,A).
exception :- true_at(A,B,_), changes_2(A,B).
