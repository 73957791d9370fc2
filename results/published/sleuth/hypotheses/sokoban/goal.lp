goal(A,100) :- type_agent(A), true_at(B,C,obj1), true_target(B,C), not exception.
exception :- true_at(A,B,obj2), not true_target(A,B).
