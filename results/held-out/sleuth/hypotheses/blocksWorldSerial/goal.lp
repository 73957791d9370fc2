goal(A,0) :- type_agent(A), not exception.
goal(A,50) :- type_agent(A), true_clear2(B), true_on1(_,B), condition.
goal(A,100) :- type_agent(A), true_on1(B,c), true_on2(a,B), true_on2(B,_).
goal(A,50) :- type_agent(A), true_table1(b), condition.
exception :- true_clear2(a), not true_table2(b), not true_table2(a).
exception :- true_table1(c), not true_clear1(b).
condition :- true_clear2(a), not true_table2(b), not true_table2(a).
condition :- true_table1(c), not true_clear1(b).
