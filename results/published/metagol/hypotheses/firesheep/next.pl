% next_at/3: 100 of 11794 positives and 375 of 1344875 negatives, seed 0, bias level 1
next_at(_,C,_) :- true_at(1,C,4).
next_at(_,_,D) :- true_at(D,4,3).
next_at(_,_,D) :- true_at(8,6,D).
next_at(B,_,D) :- true_sheep(B,D,stopped).
next_at(B,C,_) :- true_burning(B,C,9).
next_at(B,C,D) :- true_frozen(D,C,B).
next_at(B,C,5) :- true_at(C,7,B).
next_at(B,6,C) :- true_at(B,7,C).
next_at(B,7,C) :- true_at(3,C,B).
next_at(B,9,C) :- true_at(B,8,C).
next_at(_,C,D) :- true_burning(C,2,D).
next_at(B,C,D) :- true_at(B,C,D), border_top(C).
next_at(B,C,4) :- true_at(B,C,5).
next_at(B,C,3) :- true_at(B,C,2).
next_at(B,C,_) :- true_burning(B,6,C).
next_at(3,B,C) :- true_at(B,2,C).
next_at(1,5,2).
next_at(B,C,4) :- true_at(B,5,C).
next_at(B,_,D) :- true_frozen(8,D,B).
next_at(_,C,_) :- true_frozen(C,2,9).
next_at(B,_,_) :- true_at(3,7,B).
next_at(_,C,D) :- true_at(C,3,D).
next_at(B,_,D) :- true_burning(3,B,D).
next_at(B,_,_) :- true_burning(7,2,B).
next_at(7,3,3).
next_at(B,5,C) :- true_at(B,4,C).
next_at(_,C,_) :- does_kill(_,C).
next_at(3,B,C) :- true_sheep(B,C,up).
next_at(B,2,C) :- true_burning(B,1,C).
next_at(B,C,4) :- true_at(B,C,3).
next_at(B,C,_) :- true_frozen(B,C,2).
next_at(B,_,D) :- true_frozen(B,6,D).
next_at(B,C,1) :- true_at(B,C,2).
next_at(_,C,_) :- true_frozen(4,9,C).
next_at(B,C,3) :- true_sheep(C,B,stopped).
next_at(B,C,_) :- true_burning(C,5,B).
next_at(7,5,_).
next_at(B,8,C) :- true_at(B,C,9).
next_at(B,C,8) :- true_at(C,B,6).
next_at(8,_,9).
next_at(B,7,C) :- true_at(B,6,C).
next_at(B,8,C) :- true_sheep(C,B,down).
next_at(B,6,C) :- true_at(B,5,C).
% next_burning/3: 100 of 6093 positives and 375 of 1350576 negatives, seed 0, bias level 1
next_burning(_,C,_) :- true_at(C,2,9).
next_burning(7,5,_).
next_burning(8,4,7).
next_burning(B,C,_) :- true_burning(B,C,9).
next_burning(B,C,8) :- true_sheep(B,C,right).
next_burning(B,C,4) :- true_sheep(B,C,up).
next_burning(B,2,C) :- true_at(B,3,C).
next_burning(1,7,2).
next_burning(B,C,8) :- true_at(B,7,C).
next_burning(B,C,D) :- true_at(B,D,C), border_top(C).
next_burning(B,C,5) :- true_burning(C,B,1).
next_burning(B,C,_) :- true_frozen(C,6,B).
next_burning(B,_,D) :- true_at(B,7,D), board_succ(B,D).
next_burning(B,C,8) :- true_at(B,C,8).
next_burning(4,6,7).
next_burning(_,_,D) :- true_at(8,7,D).
next_burning(B,_,_) :- true_at(B,3,3).
next_burning(B,C,_) :- true_frozen(C,B,7).
next_burning(9,1,8).
next_burning(B,6,C) :- true_burning(B,5,C).
next_burning(B,C,7) :- true_burning(B,C,8).
next_burning(B,C,8) :- true_at(6,B,C).
next_burning(B,C,2) :- true_burning(C,B,_).
next_burning(7,B,C) :- true_at(B,6,C).
next_burning(6,1,4).
next_burning(5,3,_).
next_burning(6,4,3).
next_burning(_,C,D) :- true_at(C,7,D).
next_burning(B,C,D) :- true_at(B,6,D), board_succ(D,C).
next_burning(B,9,C) :- true_at(B,8,C).
next_burning(B,C,3) :- true_at(B,C,2).
next_burning(7,1,6).
next_burning(B,C,_) :- true_at(B,5,C).
next_burning(B,C,7) :- true_at(B,6,C).
next_burning(B,4,C) :- true_at(B,3,C).
next_burning(9,B,C) :- true_burning(C,B,8).
next_burning(B,3,C) :- true_at(B,4,C).
next_burning(B,_,_) :- true_burning(B,1,2).
next_burning(B,C,D) :- true_frozen(B,C,D).
next_burning(5,2,1).
next_burning(B,C,4) :- true_at(7,B,C).
% next_forced/1: 100 of 100 positives and 300 of 3622 negatives, seed 0, bias level 0
next_forced(B) :- does_force_noop(_,B).
% next_frozen/3: 100 of 1440 positives and 300 of 1355229 negatives, seed 0, bias level 0
next_frozen(9,1,7).
next_frozen(B,_,D) :- true_burning(B,5,D).
% next_grass/3: 100 of 21898 positives and 375 of 279584 negatives, seed 0, bias level 1
next_grass(_,_,D) :- true_frozen(1,D,2).
next_grass(B,C,D) :- does_burn(B,2), true_grass(B,C,D).
next_grass(B,C,D) :- does_burn(B,8), true_grass(B,C,D).
next_grass(B,C,D) :- does_freeze(B,7), true_grass(B,C,D).
next_grass(B,C,D) :- true_grass(B,C,D), board_succ(C,D).
next_grass(B,C,D) :- true_grass(B,C,D), true_grass(B,_,C).
next_grass(B,C,D) :- does_freeze(B,6), true_grass(B,C,D).
next_grass(B,C,D) :- does(blue,noop), true_grass(B,C,D).
next_grass(B,6,C) :- true_grass(B,6,C).
next_grass(B,C,D) :- does_freeze(B,C), true_grass(B,C,D).
next_grass(B,C,D) :- true_grass(B,C,D), true_sheep(C,D,_).
next_grass(_,C,_) :- true_frozen(2,C,4).
next_grass(B,C,D) :- true_grass(B,C,D), board_succ(D,C).
next_grass(B,C,D) :- does_freeze(B,2), true_grass(B,C,D).
next_grass(B,C,D) :- does(B,noop), true_grass(B,C,D).
next_grass(B,C,D) :- true_at(D,_,C), true_grass(B,C,D).
next_grass(B,_,2) :- does_burn(B,1).
% next_grass_last_turn/1: 100 of 460 positives and 329 of 3262 negatives, seed 0, bias level 1
next_grass_last_turn(blue) :- true_at(5,_,7).
next_grass_last_turn(B) :- true_at(_,4,7), true_has_kill(B).
next_grass_last_turn(_) :- true_frozen(1,5,2).
next_grass_last_turn(B) :- does_burn(B,C), true_at(C,4,6).
next_grass_last_turn(B) :- does_freeze(C,4), does_force_noop(B,C).
next_grass_last_turn(_) :- does_kill(_,4).
next_grass_last_turn(blue) :- true_frozen(6,_,1).
next_grass_last_turn(_) :- true_frozen(5,4,2).
next_grass_last_turn(_) :- true_frozen(1,4,1).
next_grass_last_turn(red) :- true_at(3,5,6).
% next_has_force_noop/1: 100 of 1617 positives and 316 of 2105 negatives, seed 0, bias level 1
next_has_force_noop(B) :- does_kill(B,5).
next_has_force_noop(B) :- does_burn(B,_), true_has_force_noop(B).
next_has_force_noop(B) :- does_freeze(B,_), true_has_force_noop(B).
next_has_force_noop(B) :- does(B,noop), true_has_force_noop(B).
next_has_force_noop(B) :- does_kill(B,_), true_has_force_noop(B).
next_has_force_noop(B) :- true_frozen(_,1,7), true_has_force_noop(B).
% next_has_kill/1: 100 of 294 positives and 300 of 3428 negatives, seed 0, bias level 0
next_has_kill(B) :- does_burn(B,_), true_has_kill(B).
next_has_kill(B) :- does_freeze(B,_), true_has_kill(B).
next_has_kill(B) :- does_force_noop(B,_), true_has_kill(B).
next_has_kill(B) :- does(B,noop), true_has_kill(B).
% next_score/2: 100 of 3722 positives and 300 of 78162 negatives, seed 0, bias level 0
next_score(B,C) :- true_score(B,C).
next_score(B,40) :- does_freeze(B,9).
next_score(B,_) :- does(blue,noop), true_has_kill(B).
next_score(B,50) :- does_burn(B,3).
next_score(B,20) :- does_force_noop(B,blue).
% next_sheep/3: 100 of 12564 positives and 300 of 1829826 negatives, seed 0, bias level 0
next_sheep(_,C,_) :- true_at(2,4,C).
next_sheep(B,C,D) :- true_sheep(B,C,D), true_sheep(C,B,D).
next_sheep(B,C,D) :- true_sheep(B,C,D), border_bottom(C).
next_sheep(_,C,_) :- true_frozen(C,5,6).
next_sheep(5,1,_).
next_sheep(2,5,_).
next_sheep(B,_,_) :- true_at(6,2,B).
next_sheep(B,_,_) :- true_at(1,B,3).
next_sheep(_,C,_) :- true_burning(C,8,1).
next_sheep(_,C,_) :- true_at(7,C,7).
next_sheep(B,_,_) :- true_at(B,4,3).
