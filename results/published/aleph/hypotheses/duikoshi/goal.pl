% goal/2: 60 of 1728 positives and 200 of 3456 negatives, seed 0, bias level 2
goal(_,C) :- C = 50, true_cell(1,1,b), true_cell(1,4,b).
goal(B,C) :- C = 0, true_cell(1,1,1), true_cell(1,2,4), true_control(B).
goal(B,C) :- C = 100, true_cell(1,1,4), type_agent(B), \+ true_control(B).
goal(_,C) :- C = 50, true_cell(2,3,b), true_cell(3,4,b).
goal(B,C) :- C = 0, true_cell(3,4,1), true_cell(4,3,4), true_control(B).
goal(B,C) :- C = 0, true_cell(1,1,4), true_control(B), B = green.
