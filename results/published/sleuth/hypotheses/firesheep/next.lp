next_at(A,B,C) :- true_at(A,B,C), next_sheep(A,_,_), not changes(A,_).
next_at(A,B,C) :- true_at(A,B,D), true_sheep(A,E,right), board_succ(D,C), index(E), not true_frozen(A,_,_).
next_at(A,B,C) :- true_at(A,B,D), true_sheep(A,E,left), board_succ(C,D), index(E), not true_frozen(A,_,_).
next_at(A,B,C) :- true_at(A,D,C), true_sheep(A,_,up), board_succ(B,D), not true_frozen(A,_,_).
next_at(A,B,C) :- true_at(A,D,C), true_sheep(A,_,down), board_succ(D,B), not true_frozen(A,_,_).
next_burning(A,B,C) :- does_burn(_,A), true_at(A,B,C), not next_at(A,_,_).
next_burning(A,B,C) :- does_burn(_,A), next_at(A,B,C).
next_burning(A,B,C) :- true_at(A,B,C), true_burning(_,D,E), adjacent(B,C,D,E), not next_at(A,_,_).
next_burning(A,B,C) :- true_at(A,D,E), true_burning(_,F,G), adjacent(F,G,D,E), next_at(A,B,C).
next_burning(A,B,C) :- true_burning(_,D,E), adjacent(B,C,D,E), next_at(A,B,C).
next_forced(A) :- does_force_noop(_,A).
next_frozen(A,B,C) :- does_freeze(_,A), true_at(A,B,C), not next_at(A,_,_).
next_frozen(A,B,C) :- does_freeze(_,A), next_at(A,B,C).
next_grass(A,B,C) :- true_grass(A,B,C), not true_burning(_,B,C).
next_grass_last_turn(A) :- true_at(_,B,C), true_grass(A,B,C), not true_grass_last_turn(A).
next_has_force_noop(A) :- true_has_force_noop(A), not does_force_noop(A,_).
next_has_kill(A) :- true_has_kill(A), not does_kill(A,_).
next_score(A,B) :- true_at(_,C,D), true_grass(A,C,D), true_grass_last_turn(A), true_score(A,E), score_succ(E,B).
next_score(A,B) :- true_score(A,B), not changes_2(A).
next_sheep(A,B,stopped) :- true_at(A,_,9), true_sheep(A,B,right), not condition(A,B).
next_sheep(A,B,stopped) :- true_at(A,C,_), true_sheep(A,B,down), border_bottom(C), not exception(A).
next_sheep(A,B,left) :- true_burning(A,_,_), true_sheep(A,C,up), life_succ(B,C), not true_frozen(A,_,_).
next_sheep(A,B,up) :- true_burning(A,_,_), true_sheep(A,C,right), life_succ(B,C), not true_frozen(A,_,_).
next_sheep(A,B,down) :- true_burning(A,_,_), true_sheep(A,C,left), life_succ(B,C), not true_frozen(A,_,_).
next_sheep(A,B,right) :- true_burning(A,_,_), true_sheep(A,C,down), life_succ(B,C), not true_frozen(A,_,_).
next_sheep(A,B,C) :- true_sheep(A,B,C), not exception(A), not exception_2(B).
changes(A,B) :- true_at(A,_,C), true_sheep(A,D,left), board_succ(B,C), index(D), not true_frozen(A,_,_).
changes(A,B) :- true_at(A,_,C), true_sheep(A,D,right), board_succ(C,B), index(D), not true_frozen(A,_,_).
changes(A,B) :- true_at(A,C,B), true_sheep(A,_,down), board_succ(C,_), not true_frozen(A,_,_).
changes(A,B) :- true_at(A,C,B), true_sheep(A,_,up), board_succ(_,C), not true_frozen(A,_,_).
changes_2(A) :- true_at(_,B,C), true_grass(A,B,C), true_grass_last_turn(A), true_score(A,D), score_succ(D,_).
condition(A,B) :- type_int(B), true_burning(A,_,_), not true_frozen(A,_,_).
condition(A,B) :- type_index(A), type_int(B), not index(B).
exception(A) :- true_burning(A,_,_), not true_frozen(A,_,_).
exception_2(A) :- type_int(A), not index(A).
