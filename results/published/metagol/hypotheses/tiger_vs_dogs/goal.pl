% goal/2: 100 of 2618 positives and 300 of 2618 negatives, seed 0, bias level 2
goal(d,100) :- true_cell(3,3,d).
goal(t,100) :- true_cell(_,1,t).
goal(t,0) :- true_cell(_,2,t).
goal(d,0) :- \+ true_cell(3,3,d).
goal(t,0) :- true_cell(_,4,t).
goal(t,0) :- true_cell(_,3,t).
goal(t,0) :- true_cell(_,5,t).
