legal_pull(A,B) :- true_breath(A,C), force(B), not less(C,B).
