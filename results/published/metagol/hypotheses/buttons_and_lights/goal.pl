% goal/2: 22 of 22 positives and 22 of 22 negatives, seed 0, bias level 0
goal(robot,0) :- \+ true(7).
goal(robot,100) :- true(7), true(p), true(q).
goal(robot,0) :- \+ true(p).
goal(robot,0) :- \+ true(q).
