legal_slide(A,B,C) :- type_agent(A), true_cell(B,D,gap), beside(C,D).
legal_slide(A,B,C) :- type_agent(A), true_cell(D,C,gap), beside(B,D).
