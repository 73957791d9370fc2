% goal/2: 60 of 3796 positives and 250 of 7592 negatives, seed 0, bias level 1
goal(_,C) :- C = 0, true_currentboard(D,2), true_mark(D,D,D,E,x), true_mark(E,D,_,E,_).
goal(B,C) :- C = 0, true_control(B).
goal(_,C) :- C = 0, true_currentboard(D,E), E = 1, true_mark(D,E,E,_,x).
