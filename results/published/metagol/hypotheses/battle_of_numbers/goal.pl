% goal/2: 100 of 4192 positives and 431 of 180256 negatives, seed 0, bias level 3
goal(_,50) :- true_capture(green,C), true_capture(red,C).
goal(B,0) :- true_capture(B,0), true_capture(_,1).
goal(B,100) :- true_capture(B,1), true_step(13).
goal(B,100) :- true_capture(B,3).
goal(B,100) :- true_capture(B,2), true_capture(_,1).
goal(B,0) :- true_capture(B,1), true_capture(_,2).
goal(B,100) :- true_capture(B,1), true_capture(_,0).
goal(B,0) :- true_capture(C,3), distinct(B,C).
goal(B,100) :- true_capture(B,2), true_capture(_,0).
goal(B,0) :- true_capture(B,0), true_capture(_,2).
