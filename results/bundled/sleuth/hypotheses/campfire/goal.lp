goal(A,100) :- type_agent(A), not true_heat(0), not true_logs(0).
goal(A,B) :- type_agent(A), true_heat(B).
goal(A,50) :- type_agent(A), true_logs(0), not true_heat(0).
