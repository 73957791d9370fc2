% terminal/0: 64 of 64 positives and 306 of 1716 negatives, seed 0, bias level 1
terminal :- true_burning(B,_,_), true_frozen(B,9,4).
terminal :- true_at(B,C,8), true_frozen(4,C,B).
terminal :- true_at(_,C,5), true_frozen(C,1,8).
terminal :- true_at(5,8,4).
terminal :- true_frozen(B,2,C), type_index(B), type_index(C), \+ true_at(B,2,C).
terminal :- true_score(_,C), true_sheep(_,C,left).
terminal :- true_at(B,C,9), true_at(C,8,B).
terminal :- true_frozen(5,2,2).
terminal :- true_frozen(3,6,8).
terminal :- true_at(9,6,_).
terminal :- true_burning(_,3,_), true_forced(_).
terminal :- true_frozen(2,_,9).
terminal :- true_at(5,B,_), true_burning(6,B,2).
terminal :- true_at(7,6,1).
terminal :- true_at(8,9,_).
terminal :- true_frozen(5,8,2).
terminal :- true_at(4,6,9).
terminal :- true_frozen(_,C,D), true_frozen(C,D,1).
terminal :- true_burning(3,_,3), true_has_force_noop(red).
terminal :- true_frozen(9,1,7), true_score(_,20).
terminal :- true_frozen(3,_,_), true_score(_,30).
terminal :- true_frozen(B,C,_), true_burning(C,B,1).
terminal :- true_burning(8,_,9).
terminal :- true_burning(_,_,D), true_frozen(5,7,D).
terminal :- true_sheep(7,2,stopped).
terminal :- true_frozen(_,8,7), true_has_force_noop(blue).
terminal :- true_frozen(5,6,2).
terminal :- true_frozen(4,5,_).
terminal :- true_frozen(9,3,_).
terminal :- true_at(B,7,C), true_frozen(C,8,B).
terminal :- true_frozen(6,_,1).
terminal :- true_frozen(B,4,_), true_sheep(B,7,_).
terminal :- true_frozen(B,_,2), true_sheep(7,B,_).
terminal :- true_frozen(B,_,4), true_sheep(B,2,_).
terminal :- true_frozen(3,_,8), true_score(blue,20).
terminal :- true_burning(B,4,C), adjacent(B,C,3,9).
terminal :- true_frozen(1,_,6).
terminal :- true_frozen(B,_,2), true_sheep(B,0,_).
terminal :- true_frozen(B,C,1), adjacent(B,C,8,2).
terminal :- true_frozen(B,2,C), true_sheep(C,B,up).
terminal :- true_frozen(5,9,_).
terminal :- true_frozen(_,3,1).
terminal :- true_frozen(1,3,_).
terminal :- true_frozen(_,8,_), true_forced(_).
terminal :- true_at(_,9,8), true_grass_last_turn(_).
terminal :- true_burning(9,6,_).
