% goal/2: 100 of 4054 positives and 300 of 4054 negatives, seed 0, bias level 1
goal(B,0) :- true_control(B).
goal(white,100) :- true_cell(_,8,white).
goal(black,100) :- true_cell(_,1,black).
goal(black,0) :- true_cell(7,3,black).
goal(white,0) :- true_cell(2,3,black).
goal(_,0) :- true_cell(7,7,white).
