% goal/2: 62 of 62 positives and 62 of 62 negatives, seed 0, bias level 0
goal(you,0) :- true_cell(_,onecoin).
goal(you,100) :- true_step(5).
