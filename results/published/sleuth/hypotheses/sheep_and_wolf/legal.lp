legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_move(wolf,A,B,C,D) :- true_cell(A,B,w), true_cell(C,D,b), true_control(wolf), adjacent(wolf,A,B,C,D).
legal_move(sheep,A,B,C,D) :- true_cell(A,B,s), true_cell(C,D,b), true_control(sheep), adjacent(sheep,A,B,C,D).
