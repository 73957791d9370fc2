goal(A,50) :- type_agent(A), true_lives(sun,B), true_lives(moon,B).
goal(A,100) :- true_lives(A,B), true_lives(_,C), more(B,C).
goal(A,0) :- true_lives(A,B), true_lives(_,C), more(C,B).
