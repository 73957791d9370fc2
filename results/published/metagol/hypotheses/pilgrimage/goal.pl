% goal/2: 106 of 3228 positives and 381 of 80700 negatives, seed 0, bias level 1
goal(B,0) :- type_agent(B), \+ true_pilgrim(B,2,4).
goal(_,10) :- true_moves(red,10).
goal(red,10) :- true_moves(_,14).
goal(_,0) :- true_cell(_,4,5).
