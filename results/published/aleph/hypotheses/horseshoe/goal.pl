% goal/2: 60 of 232 positives and 216 of 4872 negatives, seed 0, bias level 1
goal(_,C) :- role(D), true_cell(a,D), type_mark(D), \+ true_cell(b,D), C = 0.
goal(B,C) :- C = 100, true_cell(b,B), true_cell(a,blank).
goal(B,C) :- C = 100, true_cell(d,blank), type_mark(B), \+ true_cell(a,B), type_mark(B), \+ true_cell(b,B).
goal(B,C) :- C = 0, true_control(B).
goal(B,C) :- role(D), true_cell(d,D), C = 0, type_mark(B), \+ true_cell(b,B).
