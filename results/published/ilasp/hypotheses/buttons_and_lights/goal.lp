% goal/2: 10 of 22 positives and 22 of 22 negatives, seed 0, bias level 1
goal(robot,0) :- not true(r).
goal(robot,0) :- not true(q).
goal(robot,100) :- true(q), true(r), true(p).
