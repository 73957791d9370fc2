next_flipcount(A) :- true_flipcount(B), succ(B,A).
next_porder(A,B,C,D,E,F) :- does_flip(_,p6), true_porder(F,E,D,C,B,A).
next_porder(A,B,C,D,E,F) :- does_flip(_,p5), true_porder(E,D,C,B,A,F).
next_porder(A,B,C,D,E,F) :- does_flip(_,p4), true_porder(D,C,B,A,E,F).
next_porder(A,B,C,D,E,F) :- does_flip(_,p3), true_porder(C,B,A,D,E,F).
next_porder(A,B,C,D,E,F) :- does_flip(_,p2), true_porder(B,A,C,D,E,F).
next_porder(A,B,C,D,E,F) :- does_flip(_,p1), true_porder(A,B,C,D,E,F).
