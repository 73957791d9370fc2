% goal/2: 8 of 164 positives and 100 of 656 negatives, seed 0, bias level 1
goal(player,50) :- true_success(20).
goal(player,75) :- true_success(26).
goal(player,0) :- not true_count(31).
