% goal/2: 12 of 22 positives and 22 of 22 negatives, seed 0, bias level 2
goal(robot,0) :- not true(p).
goal(robot,0) :- not true(r).
goal(robot,0) :- not true(q).
goal(robot,100) :- true(p), true(q), true(r).
