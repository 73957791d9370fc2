% next_at/3: 8 of 11794 positives and 100 of 1344875 negatives, seed 0, bias level 0
next_at(V0,V1,V2) :- true_frozen(V0,V1,V2).
next_at(V0,V1,V2) :- true_burning(V0,V2,V1).
next_at(V0,V1,V2) :- true_at(V0,V1,3), type_index(V2).
% next_forced/1: 8 of 100 positives and 100 of 3622 negatives, seed 0, bias level 0
next_forced(V0) :- does_force_noop(V1,V0).
% next_frozen/3: 8 of 1440 positives and 100 of 1355229 negatives, seed 0, bias level 0
next_frozen(V0,V1,V2) :- true_frozen(V2,V1,2), type_index(V0).
% next_grass/3: 8 of 21898 positives and 100 of 279584 negatives, seed 0, bias level 0
next_grass(V0,5,1) :- type_agent(V0).
% next_grass_last_turn/1: 8 of 460 positives and 100 of 3262 negatives, seed 0, bias level 0
next_grass_last_turn(V0) :- does(V0,noop), true_has_kill(V0).
next_grass_last_turn(V0) :- does_kill(blue,4), type_agent(V0).
% next_has_force_noop/1: 8 of 1617 positives and 99 of 2105 negatives, seed 0, bias level 0
next_has_force_noop(V0) :- does_burn(blue,3), type_agent(V0).
next_has_force_noop(V0) :- does_kill(red,5), type_agent(V0).
% next_score/2: 8 of 3722 positives and 100 of 78162 negatives, seed 0, bias level 0
next_score(V0,V1) :- true_score(V0,V1).
