goal(A,100) :- type_agent(A), not true_turn(A,_).
goal(A,0) :- true_turn(A,_).
