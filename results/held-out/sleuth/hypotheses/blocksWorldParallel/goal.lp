goal(A,0) :- type_agent(A), not has_other_value(_).
goal(A,100) :- type_agent(A), true_clear(a2), true_on(b2,_), true_on(a1,b1).
goal(A,50) :- type_agent(A), true_clear(B), partOfGame2(B), B != a2, not true_clear(b1), not true_table(b1).
goal(A,50) :- type_agent(A), true_on(_,b2), true_step(4), true_table(c2), not true_on(a1,b1).
has_other_value(A) :- type_agent(A), true_clear(B), partOfGame2(B), B != a2, not true_clear(b1), not true_table(b1).
has_other_value(A) :- type_agent(A), true_on(_,b2), true_step(4), true_table(c2), not true_on(a1,b1).
has_other_value(A) :- type_agent(A), true_clear(a2), true_on(b2,_), true_on(a1,b1).
