goal(A,0) :- type_agent(A), not condition(_), not condition_2(_).
goal(A,100) :- true_location(A,B,C), true_location(D,B,C), D != mummy, D != A.
goal(A,B) :- type_agent(A), true_location(_,C,D), true_step(B), s___2b__2b_(_,C), not true_location(mummy,C,D).
goal(A,0) :- type_agent(A), condition_2(B), B != A.
condition(A) :- true_location(_,B,C), true_step(A), s___2b__2b_(_,B), not true_location(mummy,B,C).
condition_2(A) :- true_location(A,B,C), true_location(D,B,C), D != mummy, D != A.
