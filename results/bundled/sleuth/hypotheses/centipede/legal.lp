legal(A,noop) :- type_agent(A), not true_control(A).
legal(A,stop) :- true_control(A).
legal_pass(A,B) :- true_coins(A,C), true_control(A), add(B,_,C), input_pass(_,B).
