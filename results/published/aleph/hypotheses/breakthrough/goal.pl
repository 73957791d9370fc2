% goal/2: 60 of 4054 positives and 200 of 4054 negatives, seed 0, bias level 2
goal(_,C) :- C = 0, true_cell(1,1,white), true_cell(6,8,black), true_cell(8,8,black).
goal(_,C) :- C = 0, true_cell(1,1,white), true_cell(2,7,black), true_cell(4,2,white).
goal(B,C) :- C = 0, true_control(B).
goal(B,_) :- true_cell(6,5,white), true_cell(8,3,white), true_cell(8,7,black), true_control(white), type_agent(B), \+ true_control(B).
