next_at(A,B,x) :- does(_,right), true_at(C,B,x), succ(C,A).
next_at(A,B,x) :- does(_,left), true_at(C,B,x), succ(A,C).
next_at(A,B,x) :- does(_,C), true_at(A,B,x), not is_dir(C).
next_at(A,B,C) :- true_at(A,D,c), succ(B,D), next_dir(C,E), not true_dir(_,E).
next_at(A,B,o) :- true_at(A,C,D), succ(C,B), not centipede(D), not exception(B).
next_at(A,B,C) :- true_at(D,B,E), true_dir(C,right), succ(D,A), next_dir(E,_).
next_at(A,B,C) :- true_at(D,B,E), true_dir(C,left), succ(A,D), next_dir(E,_).
next_dir(c,left) :- true_at(8,_,c).
next_dir(c,right) :- true_at(_,1,c).
next_dir(A,B) :- true_at(C,D,c), true_dir(A,B), has_pred(C), has_succ(C), succ(E,D), not true_at(C,E,o).
next_dir(c,right) :- true_at(A,B,c), succ(C,B), not true_at(A,C,o), not has_pred(A).
exception(2) :- not does(_,fire).
