goal(A,100) :- type_agent(A), true_position(_,15,4).
goal(A,0) :- type_agent(A), true_position(_,B,_), true_round(C), smallerThan(B,C).
