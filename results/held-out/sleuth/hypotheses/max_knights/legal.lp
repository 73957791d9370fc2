legal_place(A,B,C) :- type_agent(A), true_cell(B,C,b).
