legal_pour(A,B,C) :- type_agent(A), type_jug(B), true_holds(C,D), C != B, not true_holds(B,0), not capacity(C,D).
