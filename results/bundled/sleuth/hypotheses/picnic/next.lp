next(A) :- type_prop(A), does_pack(_,_).
next_packed(A) :- does_pack(_,A).
next_packed(A) :- true_packed(A).
