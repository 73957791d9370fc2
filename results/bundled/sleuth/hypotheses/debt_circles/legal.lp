legal(A,B) :- type_agent(A), type_action(B).
legal_borrow(A,B) :- type_agent(B), true_control(A), not true_coins(B,0), not true_control(B), not true_owes(A,B).
legal_repay(A,B) :- true_control(A), true_owes(A,B), not true_coins(A,0), not exception(A,B).
exception(A,B) :- true_owes(B,C), true_owes(D,A), true_owes(_,D), true_owes(C,_).
