% goal/2: 60 of 4192 positives and 250 of 180256 negatives, seed 0, bias level 1
goal(_,C) :- C = 50, true_capture(green,D), true_capture(red,D).
goal(B,C) :- C = 0, true_capture(B,C), true_capture(_,1).
goal(B,C) :- C = 100, true_capture(_,0), type_agent(B), \+ true_capture(B,0).
goal(B,C) :- C = 100, true_step(31), type_agent(B), \+ true_capture(B,1).
goal(B,C) :- C = 100, true_capture(B,2), true_capture(_,1).
goal(B,C) :- C = 0, true_capture(_,2), type_agent(B), \+ true_capture(B,2).
goal(B,C) :- C = 0, true_capture(D,3), distinct(D,B).
