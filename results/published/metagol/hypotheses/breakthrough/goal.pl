% goal/2: 100 of 4054 positives and 300 of 4054 negatives, seed 0, bias level 2
goal(B,0) :- true_control(B).
goal(B,100) :- true_cell(_,8,B), true_cell(_,1,B).
goal(black,0) :- true_cell(7,3,black).
goal(B,0) :- true_cell(3,5,B), true_cell(_,2,B).
