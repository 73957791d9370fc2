goal(A,B) :- true_health(A,1), true_time(B).
goal(A,B) :- type_agent(A), true_health(_,B).
goal(A,0) :- type_agent(A), true_time(B), not timeFinal(B).
