% terminal/0: 60 of 64 positives and 250 of 1716 negatives, seed 0, bias level 1
terminal :- true_frozen(B,C,4), C = 9, true_burning(B,C,_).
terminal :- true_frozen(B,C,9), true_burning(B,C,_), true_sheep(B,_,left).
terminal :- true_burning(9,1,8), true_frozen(_,_,_), true_sheep(9,0,left).
terminal :- true_sheep(2,8,stopped).
terminal :- true_at(7,1,1), true_frozen(_,C,D), distinct(D,C).
terminal :- true_burning(5,9,1), true_score(red,10).
terminal :- true_frozen(_,C,2), C = 2, true_score(blue,10).
terminal :- true_frozen(B,_,8), B = 3, true_score(_,20).
terminal :- true_frozen(B,C,2), true_at(B,C,_), true_score(_,30).
terminal :- true_at(2,9,3), true_frozen(B,_,6), true_at(_,B,_).
terminal :- true_frozen(B,_,1), true_grass(red,_,B), true_sheep(B,_,down).
terminal :- true_frozen(_,C,9), true_at(_,C,6), true_sheep(C,_,_).
terminal :- true_frozen(_,_,2), true_sheep(1,0,right).
terminal :- true_frozen(_,C,2), true_grass(red,_,C), true_sheep(5,0,left).
terminal :- true_frozen(_,C,C), true_sheep(8,0,left).
