terminal :- not exception.
exception :- true_heap(A,B), true_heap(C,D), less_than(E,B), succ(E,D), C != A.
