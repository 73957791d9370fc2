% goal/2: 8 of 1688 positives and 100 of 3376 negatives, seed 0, bias level 0
goal(V0,50) :- true_isplayer(2,1,V0).
goal(V0,50) :- true_isplayer(6,5,V0).
