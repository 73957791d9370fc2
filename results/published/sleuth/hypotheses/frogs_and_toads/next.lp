next_cell(A,B,C) :- does_jump(_,A,B,D,E), true_cell(D,E,C).
next_cell(A,B,C) :- does_jump(_,D,E,A,B), true_cell(D,E,C).
next_cell(A,B,floor) :- does_move(_,A,B,_,_).
next_cell(A,B,C) :- does_move(_,D,E,A,B), true_cell(D,E,C).
next_cell(A,B,C) :- true_cell(A,B,C), C != floor, not does_jump(_,A,B,_,_), not does_move(_,A,B,_,_).
next_correctFrogs(0) :- not exception.
next_correctFrogs(A) :- does_jump(_,4,B,C,D), true_cell(_,B,toad), true_correctToads(A), next_cell(C,D,frog).
next_correctFrogs(A) :- does_jump(_,B,C,D,E), true_cell(B,C,frog), true_correctFrogs(F), succ(F,A), succ(D,E).
next_correctFrogs(A) :- does_move(_,B,B,C,D), true_correctToads(A), succ(C,D).
next_correctFrogs(1) :- true_cell(A,B,frog), true_correctFrogs(1), next_cell(A,B,frog), succ_closure(A,B), not does_jump(_,B,A,_,_), not true_correctToads(2).
next_correctFrogs(A) :- true_correctFrogs(A), succ(_,A), next_cell(B,C,frog), succ_closure(B,C), not does_jump(_,_,_,C,B), not does_move(_,C,C,_,_), not condition(_).
next_correctToads(0) :- not exception_2.
next_correctToads(2) :- does_jump(_,A,B,C,D), true_cell(A,B,toad), true_correctToads(1), succ(D,C).
next_correctToads(1) :- does_jump(_,A,B,C,D), true_cell(A,B,toad), true_correctToads(0), succ(D,C).
next_correctToads(A) :- true_cell(A,B,toad), true_correctToads(A), succ(A,C), succ(D,E), next_cell(D,B,floor), succ_closure(D,B), not does_jump(_,D,_,_,E), not true_correctFrogs(C).
next_correctToads(A) :- true_cell(A,B,floor), true_correctToads(A), succ(A,C), succ(D,E), next_cell(D,B,toad), succ_closure(D,B), not does_jump(_,D,_,_,E), not true_correctFrogs(C).
next_correctToads(1) :- true_cell(A,4,floor), true_cell(A,B,toad), true_correctToads(B).
next_correctToads(A) :- true_cell(B,A,frog), true_correctToads(A), succ(A,C), succ(D,E), next_cell(B,D,toad), succ_closure(D,B), not does_jump(_,_,D,E,_), not true_correctFrogs(C).
next_correctToads(A) :- true_cell(B,C,frog), true_correctToads(A), next_cell(B,C,floor).
next_correctToads(A) :- true_cell(B,C,floor), true_correctToads(A), succ_3_times(C,B).
next_correctToads(A) :- next_cell(B,B,floor), next_correctFrogs(A).
next_step(A) :- true_step(B), succ(B,A).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
exception :- next_cell(A,B,frog), succ_closure(A,B).
condition(A) :- does_jump(_,B,C,D,E), true_cell(B,C,frog), true_correctFrogs(F), succ(F,A), succ(D,E).
exception_2 :- next_cell(A,B,toad), succ_closure(B,A).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
