% terminal/0: 60 of 60 positives and 300 of 376 negatives, seed 0, bias level 2
terminal :- true_at(B,_,red1), true_at(5,B,_), true_score(B).
terminal :- true_at(_,_,red4), true_at(1,4,x).
terminal :- true_at(3,3,x), \+ true_at(4,1,red5).
