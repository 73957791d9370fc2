legal_stack1(A,B,C) :- type_agent(A), true_clear1(B), true_on1(C,_), true_table1(B).
legal_stack2(A,B,C) :- type_agent(A), true_clear2(C), true_step1(4), true_table2(B), C != B, not true_on2(_,B).
legal_unstack1(A,B,C) :- type_agent(A), true_clear1(B), true_on1(B,C), not true_step1(4).
legal_unstack2(A,B,C) :- type_agent(A), true_clear2(B), true_on2(B,C), true_step1(4).
