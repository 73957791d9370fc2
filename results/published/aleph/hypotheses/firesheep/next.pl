% next_at/3: 60 of 11794 positives and 200 of 1344875 negatives, seed 0, bias level 0
next_at(B,C,D) :- true_at(B,C,D), true_frozen(_,C,_).
next_at(B,C,D) :- true_at(C,B,3), true_at(B,_,D).
next_at(B,C,D) :- true_at(B,C,D), true_score(blue,10).
next_at(_,C,D) :- true_burning(_,C,D), D = 5.
next_at(B,C,D) :- true_at(_,D,B), true_grass(red,B,C).
next_at(B,C,_) :- true_burning(B,C,2).
next_at(B,C,D) :- true_burning(_,D,B), true_at(B,C,_).
next_at(B,C,D) :- true_at(B,C,D), C = 1.
next_at(_,C,_) :- true_burning(C,_,8), true_grass(blue,4,7).
next_at(B,C,D) :- true_at(B,D,D), adjacent(D,D,D,C).
next_at(B,C,D) :- true_burning(_,C,4), adjacent(D,D,D,B).
next_at(B,C,D) :- true_at(1,3,1), adjacent(D,C,D,B).
% next_burning/3: 60 of 6093 positives and 200 of 1350576 negatives, seed 0, bias level 0
next_burning(B,_,D) :- true_burning(_,B,D), true_sheep(8,9,up).
next_burning(B,C,D) :- true_at(B,E,D), true_at(C,E,7).
next_burning(B,C,D) :- true_at(B,C,D), C = 1.
next_burning(B,_,D) :- true_burning(B,_,D), true_burning(8,1,5).
next_burning(B,_,D) :- true_burning(2,4,3), true_sheep(D,B,_).
next_burning(B,C,D) :- true_burning(C,C,_), board_succ(B,D).
next_burning(B,_,D) :- true_burning(B,_,D), true_grass_last_turn(blue).
next_burning(B,C,D) :- true_at(B,D,D), true_sheep(C,_,left).
next_burning(B,_,D) :- does_burn(red,2), true_at(B,_,D).
next_burning(B,_,_) :- true_burning(9,1,6), true_sheep(_,B,right).
next_burning(_,C,D) :- does_burn(blue,3), true_at(D,C,_).
next_burning(B,C,_) :- true_burning(B,C,1), board_succ(_,B).
next_burning(_,C,D) :- true_sheep(D,C,_), true_sheep(_,D,left).
% next_forced/1: 60 of 100 positives and 200 of 3622 negatives, seed 0, bias level 0
next_forced(B) :- does_force_noop(_,B).
% next_frozen/3: 60 of 1440 positives and 200 of 1355229 negatives, seed 0, bias level 0
next_frozen(B,C,_) :- true_at(B,C,7), true_grass(_,_,B).
next_frozen(B,C,_) :- true_burning(B,C,_), true_sheep(4,9,down).
next_frozen(_,C,D) :- true_burning(E,C,2), true_grass(_,E,D).
next_frozen(B,C,D) :- true_burning(B,D,D), board_succ(D,C).
next_frozen(B,C,D) :- does_freeze(_,B), true_at(B,C,D).
next_frozen(B,C,D) :- true_burning(B,C,E), true_sheep(E,D,_).
next_frozen(B,C,D) :- true_at(B,B,D), adjacent(D,C,D,B).
next_frozen(B,_,_) :- does_freeze(red,5), true_sheep(B,B,_).
next_frozen(B,_,D) :- true_burning(D,_,5), true_burning(B,_,7).
next_frozen(_,C,D) :- true_at(D,C,C), board_succ(_,C).
next_frozen(B,C,_) :- true_at(B,C,6), true_grass(red,_,C).
next_frozen(B,C,D) :- true_burning(D,B,E), adjacent(B,C,B,E).
% next_grass/3: 60 of 21898 positives and 200 of 279584 negatives, seed 0, bias level 0
next_grass(B,C,D) :- true_grass(B,C,D), true_grass(blue,_,C).
next_grass(B,C,D) :- true_grass(B,C,D), B = blue.
next_grass(B,C,D) :- true_grass(B,C,D), true_sheep(C,_,down).
next_grass(B,C,D) :- true_grass(B,C,D), adjacent(D,D,C,D).
next_grass(B,C,D) :- true_grass(B,C,D), true_score(_,20).
% next_grass_last_turn/1: 60 of 460 positives and 200 of 3262 negatives, seed 0, bias level 0
next_grass_last_turn(B) :- does_burn(B,1), true_sheep(5,6,right).
next_grass_last_turn(_) :- true_at(4,4,7), true_sheep(7,9,up).
next_grass_last_turn(_) :- true_at(4,6,7), true_sheep(4,9,down).
next_grass_last_turn(_) :- true_frozen(2,6,3), true_grass(blue,5,6).
next_grass_last_turn(B) :- does_freeze(B,5), true_at(1,8,1).
next_grass_last_turn(B) :- does_burn(B,7), true_at(4,6,8).
next_grass_last_turn(B) :- does_burn(B,9), true_at(8,4,8).
next_grass_last_turn(B) :- B = red, true_frozen(3,6,5).
next_grass_last_turn(B) :- does_burn(B,_), true_at(1,6,1).
next_grass_last_turn(B) :- does_burn(B,3), true_at(3,9,5), true_grass(red,5,4).
next_grass_last_turn(B) :- does_burn(B,_), does_freeze(red,6).
next_grass_last_turn(_) :- true_at(2,4,3), true_at(5,6,2).
next_grass_last_turn(_) :- does_freeze(_,3), true_at(3,6,5).
% next_has_force_noop/1: 60 of 1617 positives and 247 of 2105 negatives, seed 0, bias level 1
next_has_force_noop(B) :- true_has_force_noop(B), type_agent(B), \+ does_force_noop(B,blue), type_agent(B), \+ does_force_noop(B,red).
% next_has_kill/1: 87 of 294 positives and 218 of 3428 negatives, seed 0, bias level 0
next_has_kill(B) :- does_burn(B,_), true_has_kill(B).
next_has_kill(B) :- does_freeze(B,_), true_has_kill(B).
next_has_kill(B) :- does_force_noop(B,_), true_has_kill(B).
next_has_kill(B) :- does(B,_), true_has_kill(B).
% next_score/2: 60 of 3722 positives and 200 of 78162 negatives, seed 0, bias level 0
next_score(B,C) :- true_score(B,C), score_succ(_,C).
next_score(B,C) :- true_score(B,C), true_sheep(8,9,up).
next_score(B,C) :- true_grass_last_turn(B), B = blue, score_succ(_,C).
next_score(B,C) :- does_freeze(B,_), true_score(B,C).
% next_sheep/3: 60 of 12564 positives and 200 of 1829826 negatives, seed 0, bias level 0
next_sheep(B,C,D) :- true_at(_,B,7), true_sheep(_,C,D).
next_sheep(B,C,_) :- C = 4, true_at(_,B,5).
next_sheep(B,C,D) :- true_sheep(B,C,D), true_at(C,_,C).
next_sheep(_,C,_) :- true_frozen(C,_,6), true_sheep(4,8,right).
next_sheep(B,C,D) :- true_sheep(B,C,D), true_grass(blue,B,C).
next_sheep(B,C,_) :- true_sheep(B,C,right).
next_sheep(B,_,_) :- true_burning(B,E,5), true_frozen(E,_,3).
next_sheep(B,C,D) :- true_sheep(B,C,D), D = stopped.
