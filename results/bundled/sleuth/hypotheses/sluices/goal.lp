goal(A,50) :- type_agent(A), not true_crop(_,rotten), not exception.
goal(A,0) :- type_agent(A), true_crop(_,rotten).
goal(A,100) :- type_agent(A), true_crop(B,ripe), true_crop(C,ripe), C != B.
exception :- true_crop(A,ripe), true_crop(B,ripe), B != A.
