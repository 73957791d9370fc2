goal(A,50) :- type_agent(A), not true_evicted(_,2), not true_evicted(_,1).
goal(A,50) :- type_agent(A), not true_evicted(_,2), not true_evicted(_,0).
goal(A,0) :- true_control(A), true_evicted(_,2).
goal(A,100) :- true_evicted(A,2), true_evicted(_,2).
goal(A,100) :- true_evicted(A,1), true_evicted(_,0).
goal(A,0) :- true_evicted(A,0), true_evicted(_,1).
