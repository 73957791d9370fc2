goal(A,0) :- type_agent(A), not exception(A).
goal(A,B) :- true_cell(C,D,D), true_pilgrim(A,C,D), height_score(D,B).
exception(A) :- true_cell(B,C,C), true_pilgrim(A,B,C).
