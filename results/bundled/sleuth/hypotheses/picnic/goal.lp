goal(A,0) :- type_agent(A), not true_packed(tea), not true_packed(melon), not true_packed(eggs), not true_packed(cider).
goal(A,100) :- type_agent(A), true_packed(B), true_packed(C), drink(B), food(C).
goal(A,50) :- type_agent(A), true_packed(B), drink(B), not true_packed(melon), not true_packed(eggs).
goal(A,50) :- type_agent(A), true_packed(B), food(B), not true_packed(tea), not true_packed(cider).
