% goal/2: 103 of 164 positives and 300 of 656 negatives, seed 0, bias level 1
goal(player,0) :- true_count(19).
goal(player,50) :- true_success(20).
goal(player,75) :- true_success(26).
goal(player,100) :- true_success(30).
goal(player,25) :- true_success(15).
goal(player,0) :- \+ true_count(31).
goal(player,0) :- true_success(B), less_than(B,13).
