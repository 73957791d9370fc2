legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_scuttle(A,B,C,D,E) :- true_control(A), true_crab(B,C,A), true_shell(B,C,F), stride(F,B,C,D,E), not exception(A,D,E), not exception_2(B,C,D,E).
exception(A,B,C) :- true_crab(B,C,A).
exception_2(A,B,C,D) :- true_crab(C,D,_), true_shell(A,B,E), true_shell(C,D,E).
