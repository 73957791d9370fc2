next_position(A,B,C) :- type_agent(A), does_move(_,B,C).
next_round(A) :- true_round(B), succ(B,A).
