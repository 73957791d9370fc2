next_apple(A) :- does(B,pick), does(C,pick), true_at(C,A), true_at(B,A), C != B.
next_apple(A) :- type_tree(A), does(_,clean), not true_silt(3), not exception(A).
next_apple(A) :- true_apple(A), not exception_2(A).
next_at(A,B) :- does(A,_), true_at(A,B).
next_at(A,B) :- does_walk(A,B).
next_basket(A,B) :- does(A,pick), true_at(A,C), true_basket(A,D), one_more(D,B), not next_apple(C).
next_basket(A,B) :- true_basket(A,B), not exception_3(A).
next_day(A) :- true_day(B), succ(B,A).
next_silt(0) :- does(_,clean).
next_silt(A) :- true_silt(B), silts_up(B,A), not does(_,clean).
exception(A) :- true_apple(A).
exception_2(A) :- does(B,pick), true_at(B,A).
exception_3(A) :- does(A,pick), true_at(A,B), not next_apple(B).
