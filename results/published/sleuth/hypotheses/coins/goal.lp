goal(A,0) :- type_agent(A), true_cell(_,onecoin).
goal(A,100) :- type_agent(A), true_step(5).
