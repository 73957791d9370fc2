goal(A,B) :- type_agent(A), true_points(C), true_pos(c03,r6), score(C,_,B).
goal(A,B) :- type_agent(A), true_points(C), score(C,B,_), not true_pos(c03,r6).
