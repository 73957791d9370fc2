legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_take(A,B,C) :- type_take_2(C), true_control(A), true_heap(B,D), not less_than(D,C).
