goal(A,50) :- type_agent(A), true_capture(red,B), true_capture(green,B).
goal(A,100) :- true_capture(A,B), true_capture(_,C), greater(B,C).
goal(A,0) :- true_capture(A,B), true_capture(_,C), greater(C,B).
