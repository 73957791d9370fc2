% goal/2: 60 of 580 positives and 200 of 1160 negatives, seed 0, bias level 2
goal(_,C) :- C = 50, true_cell(1,3,b), true_cell(2,1,b), true_cell(3,2,b), true_cell(3,3,b).
goal(B,C) :- C = 0, true_cell(3,3,x), true_cell(4,2,b), type_agent(B), \+ true_control(B), \+ true_control(white).
goal(B,C) :- C = 0, true_cell(2,2,x), true_cell(3,1,b), type_agent(B), \+ true_control(B), \+ true_control(black).
goal(B,C) :- C = 100, true_cell(2,2,x), true_cell(3,1,b), true_control(B), B = white.
goal(B,C) :- C = 50, true_cell(3,2,b), true_cell(3,4,b), true_cell(4,1,b), true_control(white), type_agent(B), \+ true_control(B).
goal(B,C) :- C = 100, true_cell(1,2,x), true_control(B), B = black.
goal(B,C) :- C = 0, true_cell(1,1,b), true_cell(3,4,b), true_cell(4,1,x), true_cell(4,4,b), type_agent(B), \+ true_control(B).
goal(B,C) :- C = 100, true_cell(1,2,b), true_cell(2,1,b), true_cell(2,4,o), true_cell(3,1,b), true_control(B).
goal(_,C) :- C = 50, true_cell(1,1,o), true_cell(1,2,b), true_cell(1,4,b).
goal(B,C) :- C = 100, true_cell(3,2,x), true_cell(4,3,b), true_control(B).
goal(B,C) :- C = 0, true_cell(1,2,o), true_cell(4,3,x), type_agent(B), \+ true_control(B).
goal(_,C) :- C = 50, true_cell(1,2,b), true_cell(1,3,b), true_cell(2,2,b), true_cell(3,2,o), true_cell(4,1,b).
goal(B,C) :- C = 100, true_cell(3,1,b), true_cell(4,2,x), true_control(B), B = black.
goal(B,C) :- succ(D,E), true_cell(E,D,o), C = 0, true_cell(4,4,o), type_agent(B), \+ true_control(B).
