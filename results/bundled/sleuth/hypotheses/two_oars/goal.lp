goal(A,B) :- type_agent(A), true_aboard(C), reward(C,B).
