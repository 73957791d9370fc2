% goal/2: 100 of 1688 positives and 318 of 3376 negatives, seed 0, bias level 2
goal(B,50) :- true_isplayer(6,5,B).
goal(_,50) :- true_isplayer(2,3,_).
