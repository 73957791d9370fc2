next_day(A) :- true_day(B), tick(B,A).
next_height(A,0) :- type_dune(A), not exception(A), not exception_2(A,0).
next_height(A,B) :- does_cover(_,A), true_height(A,B), true_height(C,0), downwind(C,A).
next_height(A,B) :- does_cover(_,A), true_height(A,B), true_height(C,D), downwind(C,A), succ(D,B).
next_height(A,3) :- does_cover(_,A), true_height(A,B), true_height(C,B), downwind(C,A), not at_most(B,1).
next_height(A,B) :- does_cover(_,A), true_height(A,C), downwind(D,A), succ(C,B), not true_height(D,0), not at_most(3,B).
next_height(A,3) :- does_cover(_,A), true_height(B,3), ruin(A), not true_sheet(B).
next_height(A,B) :- does_cover(_,C), true_height(A,B), true_height(D,3), at_most(B,2), downwind(A,D), downwind(C,A).
next_height(A,B) :- does_cover(_,C), true_height(A,B), true_height(D,2), at_most(B,1), downwind(A,D), downwind(C,A).
next_height(A,1) :- does_cover(_,B), true_height(A,1), true_height(C,0), downwind(A,C), not does_cover(_,A), not true_height(e,0), not downwind(B,A).
next_height(A,1) :- does_cover(_,B), true_height(A,1), true_height(C,1), downwind(A,C), not does_cover(_,A), not true_height(_,0), not downwind(B,A).
next_height(A,B) :- does_cover(_,C), true_height(A,D), true_height(E,B), true_height(E,F), true_height(G,H), at_most(B,H), downwind(A,G), downwind(I,A), succ(D,F), succ(J,D), not true_height(I,J), not downwind(C,A).
next_height(A,B) :- does_cover(_,C), true_height(A,D), true_height(_,B), at_most(D,0), succ(D,B), not downwind(C,A).
next_height(A,B) :- does_cover(_,C), true_height(A,D), downwind(A,E), downwind(C,A), succ(B,D), succ(D,F), succ(F,G), not true_height(E,F), not true_height(E,G).
next_height(A,1) :- true_height(A,1), true_height(B,3), true_height(C,D), downwind(A,B), downwind(C,A), succ(D,1).
next_height(A,2) :- true_height(A,2), true_height(B,3), downwind(B,A), not does_cover(_,d).
next_height(A,1) :- true_height(A,1), true_height(B,2), true_height(C,D), downwind(A,B), downwind(C,A), succ(D,1).
next_height(A,2) :- true_height(A,2), true_height(B,1), true_height(C,D), downwind(A,C), downwind(B,A), succ(2,D).
next_height(A,2) :- true_height(A,2), true_height(B,2), downwind(B,A), not does_cover(_,A), not does_cover(_,B), not true_height(_,3).
next_height(A,1) :- true_height(A,B), true_height(C,D), downwind(A,E), downwind(C,A), succ(1,F), succ(B,G), succ(F,H), succ(_,D), not does_cover(_,A), not does_cover(_,C), not true_height(_,H), not true_height(E,G), not true_height(C,B).
next_height(A,1) :- true_height(A,B), downwind(C,A), succ(1,B), succ(B,D), not does_cover(_,A), not true_height(_,D), not true_height(C,B).
next_height(A,2) :- true_height(A,B), succ(2,B), not does_cover(_,A).
next_height(A,B) :- type_dune(A), true_height(C,D), succ(B,E), succ(_,B), succ(E,D), C != A, not does_cover(_,A), not downwind(A,C), not exception_3(A), not exception_4(A,B).
next_height(A,B) :- type_dune(A), true_height(C,D), succ(B,E), succ(_,B), succ(E,D), C != A, not does_cover(_,A), not downwind(A,C), not exception_3(A), not exception_5(A,B), not exception_6.
next_height(A,B) :- downwind(A,C), succ(B,3), succ(D,B), not does_cover(_,b), not true_height(_,B), not true_height(C,D).
next_sheet(A) :- does_cover(_,A).
exception(A) :- does_cover(_,A).
exception(A) :- true_height(A,B), not at_most(B,1).
exception_2(A,B) :- true_height(A,C), downwind(A,D), succ(B,C), not true_height(D,B), not true_height(D,C).
exception_2(A,B) :- type_level(B), downwind(C,A), not does_cover(_,C), not true_height(C,B).
exception_3(A) :- does_cover(_,B), downwind(B,A).
downwind_2_times(A,B) :- downwind(A,C), downwind(C,B).
line_of_3 :- true_height(A,B), true_height(C,B), true_height(D,B), downwind(A,C), downwind(C,D).
line_of_3 :- true_height(A,B), true_height(A,C), true_height(A,D), succ(B,C), succ(C,D).
line_of_3 :- true_height(A,B), true_height(C,D), true_height(E,F), downwind(A,C), downwind(C,E), succ(B,D), succ(D,F).
line_of_3 :- true_height(A,B), true_height(C,D), true_height(E,F), downwind(A,C), downwind(C,E), succ(F,D), succ(D,B).
exception_4(A,B) :- true_height(A,B), true_sheet(C), downwind_2_times(C,A).
exception_4(A,B) :- true_height(A,B), downwind(A,C), not true_height(C,B).
exception_4(A,B) :- true_height(C,B), downwind(D,A), downwind(C,D), line_of_3, not true_sheet(b).
exception_5(A,B) :- true_height(A,B), true_sheet(C), downwind_2_times(C,A).
exception_5(A,B) :- true_height(A,B), downwind(A,C), not true_height(C,B).
exception_6 :- not true_sheet(d).
