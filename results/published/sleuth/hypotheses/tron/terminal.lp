terminal :- true_at(A,B,_), true_marked(A,B).
