goal(A,B) :- type_agent(A), true_captures(C), scoremap(C,B).
