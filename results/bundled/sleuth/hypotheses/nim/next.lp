next_control(A) :- does(A,_).
next_heap(A,0) :- does_take(_,A,B), true_heap(A,B).
next_heap(A,B) :- does_take(_,A,C), true_heap(A,D), removes(D,B,C).
next_heap(A,B) :- true_heap(A,B), not does_take(_,A,_).
