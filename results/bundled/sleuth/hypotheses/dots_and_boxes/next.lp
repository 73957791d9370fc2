next_box(A,B,C) :- true_box(A,B,C).
next_box(A,B,C) :- true_control(C), column_succ(A,D), row_succ(B,E), next_line(A,B,north), next_line(A,B,east), next_line(A,E,east), next_line(D,B,north), not true_box(A,B,_).
next_control(A) :- does(A,_), not exception.
next_control(A) :- next_box(B,C,A), not true_box(B,C,_).
next_line(A,B,C) :- does_draw(_,A,B,C).
next_line(A,B,C) :- true_line(A,B,C).
next_score(A,B) :- does_draw(A,C,2,_), true_score(A,D), next_box(C,2,_), next_box(E,1,_), succ_2_times(D,B), not true_box(E,_,_).
next_score(A,B) :- does_draw(C,D,E,north), true_score(C,F), column_succ(G,D), next_box(D,E,A), next_box(G,E,_), succ_2_times(F,B).
next_score(A,B) :- true_score(A,B), not exception_2(A).
next_score(A,B) :- true_score(A,C), succ(C,B), next_box(D,E,A), not true_box(D,E,_), not exception_3.
exception :- next_box(A,B,_), not true_box(A,B,_).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
exception_2(A) :- true_control(A), next_control(A).
exception_3 :- does_draw(_,A,B,north), column_succ(C,A), next_box(A,B,_), next_box(C,B,_).
exception_3 :- next_box(A,2,_), next_box(A,1,_), not true_box(A,_,_).
