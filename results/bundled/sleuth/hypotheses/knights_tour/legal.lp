legal_visit(A,B,C) :- type_agent(A), type_column(B), row(C), not true_knight(_,C), not true_visited(B,C), not exception(B,C).
exception(A,B) :- type_column(A), true_knight(C,D), one_apart(B,D), not two_apart(A,C).
exception(A,B) :- type_column(A), true_knight(C,D), two_apart(B,D), not one_apart(A,C).
