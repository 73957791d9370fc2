next_day(A) :- true_day(B), tick(B,A).
next_height(A,0) :- type_dune(A), not exception(A), not exception_2(A,0).
next_height(A,3) :- does_cover(_,A), true_height(A,3).
next_height(A,B) :- does_cover(_,A), true_height(A,B), true_height(C,0), downwind(C,A).
next_height(A,B) :- does_cover(_,A), true_height(A,B), true_height(C,D), downwind(C,A), succ(D,B).
next_height(A,B) :- does_cover(_,A), true_height(A,C), true_height(D,B), downwind(D,A), succ(C,B).
next_height(A,B) :- does_cover(_,A), true_height(A,C), true_height(D,C), downwind(D,A), succ(C,B), succ(_,C).
next_height(A,B) :- does_cover(_,C), true_height(A,B), true_height(D,3), at_most(B,2), downwind(A,D), downwind(C,A).
next_height(A,B) :- does_cover(_,C), true_height(A,B), true_height(D,2), at_most(B,1), downwind(A,D), downwind(C,A).
next_height(A,1) :- does_cover(_,B), true_height(A,1), true_height(C,0), downwind(A,C), not does_cover(_,A), not true_height(e,0), not downwind(B,A).
next_height(A,1) :- does_cover(_,B), true_height(A,1), true_height(C,1), downwind(A,C), not does_cover(_,A), not true_height(_,0), not downwind(B,A).
next_height(A,B) :- does_cover(_,C), true_height(A,D), true_height(E,B), true_height(E,F), true_height(G,H), at_most(B,H), downwind(A,G), downwind(I,A), succ(D,F), succ(J,D), not true_height(I,J), not downwind(C,A).
next_height(A,B) :- does_cover(_,C), true_height(A,D), true_height(_,B), at_most(D,0), succ(D,B), not downwind(C,A).
next_height(A,B) :- does_cover(_,C), true_height(A,D), downwind(A,E), downwind(C,A), succ(B,D), succ(D,F), succ(F,G), not true_height(E,F), not true_height(E,G).
next_height(A,2) :- true_height(A,2), true_height(B,3), true_height(C,D), downwind(A,B), downwind(C,A), succ(D,2).
next_height(A,1) :- true_height(A,1), true_height(B,3), true_height(C,D), downwind(A,B), downwind(C,A), succ(D,1).
next_height(A,1) :- true_height(A,1), true_height(B,2), true_height(C,D), downwind(A,B), downwind(C,A), succ(D,1).
next_height(A,2) :- true_height(A,2), true_height(B,2), downwind(B,A), not does_cover(_,A), not does_cover(_,B), not true_height(_,3).
next_height(A,1) :- true_height(A,B), true_height(C,D), downwind(A,E), downwind(C,A), succ(1,F), succ(B,G), succ(F,H), succ(_,D), not does_cover(_,A), not does_cover(_,C), not true_height(_,H), not true_height(E,G), not true_height(C,B).
next_height(A,1) :- true_height(A,B), downwind(C,A), succ(1,B), succ(B,D), not does_cover(_,A), not true_height(_,D), not true_height(C,B).
next_height(A,2) :- true_height(A,B), succ(2,B), not does_cover(_,A).
next_height(A,2) :- true_height(B,3), downwind(B,A), not true_height(A,0), not exception_3(A,2), not exception_4.
next_height(A,B) :- type_dune(A), true_height(C,D), succ(B,E), succ(_,B), succ(E,D), C != A, not does_cover(_,A), not downwind(A,C), not exception_5(A), not exception_6(A,B).
next_height(A,B) :- type_dune(A), true_height(C,D), succ(B,E), succ(_,B), succ(E,D), C != A, not does_cover(_,A), not downwind(A,C), not exception_5(A), not exception_7(A,B), not exception_8.
next_height(A,B) :- downwind(A,C), succ(B,3), succ(D,B), not does_cover(_,b), not true_height(_,B), not true_height(C,D).
next_sheet(A) :- does_cover(_,A).
exception(A) :- does_cover(_,A).
exception(A) :- true_height(A,B), not at_most(B,1).
exception_2(A,B) :- true_height(A,C), downwind(A,D), succ(B,C), not true_height(D,B), not true_height(D,C).
exception_2(A,B) :- type_level(B), downwind(C,A), not does_cover(_,C), not true_height(C,B).
exception_3(A,B) :- type_dune(A), type_level(B), not does_cover(_,A), not true_height(A,B).
exception_4 :- does_cover(_,d).
exception_5(A) :- does_cover(_,B), downwind(B,A).
downwind_2_times(A,B) :- downwind(A,C), downwind(C,B).
line_of_3 :- true_height(A,B), true_height(C,B), true_height(D,B), downwind(A,C), downwind(C,D).
line_of_3 :- true_height(A,B), true_height(A,C), true_height(A,D), succ(B,C), succ(C,D).
line_of_3 :- true_height(A,B), true_height(C,D), true_height(E,F), downwind(A,C), downwind(C,E), succ(B,D), succ(D,F).
line_of_3 :- true_height(A,B), true_height(C,D), true_height(E,F), downwind(A,C), downwind(C,E), succ(F,D), succ(D,B).
exception_6(A,B) :- true_height(A,B), true_sheet(C), downwind_2_times(C,A).
exception_6(A,B) :- true_height(A,B), downwind(A,C), not true_height(C,B).
exception_6(A,B) :- true_height(C,B), downwind(D,A), downwind(C,D), line_of_3, not true_sheet(b).
exception_7(A,B) :- true_height(A,B), true_sheet(C), downwind_2_times(C,A).
exception_7(A,B) :- true_height(A,B), downwind(A,C), not true_height(C,B).
exception_8 :- not true_sheet(d).
