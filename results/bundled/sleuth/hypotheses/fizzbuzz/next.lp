next_count(A) :- true_count(B), succ(B,A).
next_success(A) :- does_say(_,B), true_count(B), true_success(C), succ(C,A), not divisible(B,5), not divisible(B,3).
next_success(A) :- true_success(A), not changes.
next_success(A) :- true_success(B), succ(B,A), not condition.
condition :- true_count(A), not does_say(_,fizz), not divisible(A,5).
condition :- true_count(A), not does_say(_,buzz), not divisible(A,3).
condition :- true_count(A), divisible(A,15), not does_say(_,fizzbuzz).
changes :- does_say(_,A), true_count(A), true_success(B), succ(B,_), not divisible(A,5), not divisible(A,3).
changes :- true_success(A), succ(A,_), not condition.
