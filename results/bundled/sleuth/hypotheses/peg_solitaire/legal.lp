legal_jump(A,B,C) :- type_agent(A), true_peg(B), true_peg(D), leap(C,D,B), not true_peg(C).
