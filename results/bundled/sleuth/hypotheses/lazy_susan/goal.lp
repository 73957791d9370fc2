goal(A,0) :- type_agent(A), not exception(A).
goal(A,100) :- true_ate(A,B), favourite(A,B), loathes(A,C), not true_ate(A,C).
goal(A,40) :- true_ate(A,_), favourite(A,B), loathes(A,C), not true_ate(A,C), not true_ate(A,B).
exception(A) :- true_ate(A,_), loathes(A,B), not true_ate(A,B).
