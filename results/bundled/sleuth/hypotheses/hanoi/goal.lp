goal(A,100) :- type_agent(A), not true_on(_,middle), not true_on(_,left).
goal(A,0) :- type_agent(A), not true_on(d4,right).
goal(A,50) :- type_agent(A), true_on(d4,right), true_on(B,C), fits(D,C), fits(B,D).
