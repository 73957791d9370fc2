% legal/2: 150 of 3560 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,_).
% legal_burn/2: 150 of 22212 positives and 903 of 9828 negatives, seed 0, bias level 0
legal_burn(_,_) :- true_has_kill(_).
legal_burn(_,V2) :- true_burning(V2,V4,V3), true_frozen(V2,V3,V4).
legal_burn(_,V2) :- true_at(V2,V3,V4), true_at(V4,V2,V3).
legal_burn(_,V2) :- true_at(V2,V3,V4), true_at(V3,V4,V2).
legal_burn(V1,V2) :- true_score(V1,V3), true_sheep(V2,V3,_).
legal_burn(_,V2) :- true_sheep(V2,V4,V3), true_sheep(V4,V2,V3).
legal_burn(_,V2) :- true_frozen(V2,_,V4), V4 = 5.
legal_burn(V1,V2) :- true_grass_last_turn(V1), true_sheep(V2,_,_).
legal_burn(V1,V2) :- true_at(V2,V4,V3), true_grass(V1,V4,V3).
legal_burn(V1,V2) :- true_frozen(V3,V2,_), true_grass(V1,V2,V3).
legal_burn(_,V2) :- succ(V2,V3), succ(V3,V4), true_burning(V4,V2,V3).
legal_burn(_,V2) :- V2 = 2, succ(V2,V3), true_frozen(_,V2,V3).
legal_burn(_,V2) :- succ(V2,V3), true_at(V3,V4,V2), true_at(V4,V3,V2).
legal_burn(_,V2) :- succ(V2,V3), true_at(V2,V3,V4), true_at(V4,V3,V2).
legal_burn(_,V2) :- succ(V2,V3), V4 = right, true_sheep(V2,V3,V4).
legal_burn(_,V2) :- succ(V2,V3), V3 = 4, true_at(V2,V3,_).
legal_burn(_,V2) :- border_top(V4), succ(V2,V3), true_frozen(V3,V4,V2).
legal_burn(_,V2) :- succ(V2,V3), succ(V3,V4), true_at(V2,V4,V3).
legal_burn(_,V2) :- succ(V2,V3), true_at(V2,V4,V3), true_frozen(V2,V4,V3).
legal_burn(_,V2) :- succ(V2,V3), true_burning(V2,V4,V3), V4 = 5.
% legal_freeze/2: 150 of 22212 positives and 903 of 9828 negatives, seed 0, bias level 0
legal_freeze(_,_) :- true_has_kill(_).
legal_freeze(V1,V2) :- true_grass_last_turn(V1), true_sheep(V2,_,_).
legal_freeze(_,V2) :- true_at(V2,V3,V4), true_at(V4,V2,V3).
legal_freeze(_,V2) :- true_at(V2,V3,V4), true_at(V3,V4,V2).
legal_freeze(V1,V2) :- true_frozen(V3,V2,_), true_grass(V1,V2,V3).
legal_freeze(_,V2) :- true_frozen(V2,_,V4), V4 = 5.
legal_freeze(V1,V2) :- true_score(V1,V3), true_sheep(V2,V3,_).
legal_freeze(_,V2) :- true_sheep(V2,V4,V3), true_sheep(V4,V2,V3).
legal_freeze(_,V2) :- true_burning(V2,V4,V3), true_frozen(V2,V3,V4).
legal_freeze(V1,V2) :- true_at(V2,V4,V3), true_grass(V1,V4,V3).
legal_freeze(_,V2) :- border_top(V4), succ(V2,V3), true_frozen(V3,V4,V2).
legal_freeze(_,V2) :- succ(V2,V3), succ(V3,V4), true_at(V2,V4,V3).
legal_freeze(_,V2) :- succ(V2,V3), V3 = 4, true_at(V2,V3,_).
legal_freeze(_,V2) :- V2 = 2, succ(V2,V3), true_frozen(_,V2,V3).
legal_freeze(_,V2) :- succ(V2,V3), succ(V3,V4), true_burning(V4,V2,V3).
legal_freeze(_,V2) :- succ(V2,V3), true_at(V2,V3,V4), true_at(V4,V3,V2).
legal_freeze(_,V2) :- succ(V2,V3), true_at(V3,V4,V2), true_at(V4,V3,V2).
legal_freeze(_,V2) :- succ(V2,V3), true_at(V2,V4,V3), true_frozen(V2,V4,V3).
legal_freeze(_,V2) :- succ(V2,V3), true_burning(V2,V4,V3), V4 = 5.
% legal_kill/2: 150 of 2115 positives and 1000 of 29925 negatives, seed 0, bias level 0
legal_kill(_,V2) :- true_at(V2,V3,V4), true_frozen(V4,V2,V3).
legal_kill(V1,_) :- V1 = blue, true_has_kill(V1).
legal_kill(V1,_) :- true_has_kill(V1), true_grass_last_turn(_).
legal_kill(V1,V2) :- true_has_kill(V1), true_burning(_,V2,_).
legal_kill(V1,V2) :- true_has_kill(V1), true_burning(V2,_,_).
legal_kill(V1,V2) :- true_has_kill(V1), true_burning(_,_,V2).
