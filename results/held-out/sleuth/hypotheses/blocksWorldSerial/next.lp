next(A) :- type_prop(A), true_step1(4).
next_clear1(A) :- type_clear1(A), not next_on1(_,A).
next_clear2(A) :- does_unstack2(_,_,A).
next_clear2(A) :- true_clear2(A), not does_stack2(_,_,A).
next_on1(A,B) :- does_stack1(_,A,B).
next_on1(A,B) :- true_on1(A,B), not does_unstack1(_,A,_).
next_on2(A,B) :- does_stack2(_,A,B).
next_on2(A,B) :- true_on2(A,B), not does_unstack2(_,A,_).
next_step1(4) :- true_step1(4).
next_step1(A) :- true_step1(B), succ(B,A).
next_step2(1) :- not true_step1(4).
next_step2(A) :- true_step1(4), true_step2(B), succ(B,A).
next_table1(A) :- type_clear1(A), not next_on1(A,_).
next_table2(A) :- does_unstack2(_,A,_).
next_table2(A) :- true_table2(A), not does_stack2(_,A,_).
