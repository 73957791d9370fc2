legal_cover(A,B) :- type_agent(A), type_dune(B), not true_sheet(B).
