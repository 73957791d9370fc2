next(A) :- type_prop(A), does(_,north), true_at(5,2).
next(A) :- type_prop(A), true(_).
next_at(A,B) :- does(_,west), true_at(C,B), succ(A,C).
next_at(A,B) :- does(_,south), true_at(A,C), succ(C,B).
next_at(A,B) :- does(_,north), true_at(A,C), succ(B,C).
next_at(A,B) :- does(_,east), true_at(C,B), succ(C,A).
next_step(A) :- true_step(B), tick(B,A).
