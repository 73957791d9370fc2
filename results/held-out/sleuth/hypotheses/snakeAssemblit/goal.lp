goal(A,B) :- type_agent(A), type_score(B), true_cell(C,D,f), true_cell(C,D,E), true_control_assem(E), not succ(_,B), not exception(A,B), not exception_2.
goal(A,50) :- type_agent(A), true_cell(B,C,red), true_cell(B,C,blue).
goal(A,B) :- true_score(A,B), true_step(C), game_end(C).
goal(A,B) :- type_agent(A), type_score(B), not succ(_,B), not exception_3, not exception_4(A,B).
goal(A,B) :- type_agent(A), type_score(B), condition(_), not succ(_,B), not exception_5(A,B).
exception(A,100) :- true_control_assem(A).
exception(A,0) :- true_control_snake(A).
exception_2 :- true_step(40).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), succ(B,D), succ(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), succ(C,D), succ(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), succ(B,D), succ(D,F), succ(C,E), succ(E,G).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), succ(B,D), succ(D,F), succ(G,E), succ(E,C).
exception_3 :- not true_at(_,5,_), not true_cell(5,2,_).
exception_3 :- not true_cell(2,_,blue), not true_cell(_,3,blue).
exception_3 :- true_cell(2,_,_), line_of_3(_).
exception_3 :- not at_least_true_cell(8).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
succ_4_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,B).
exception_4(A,100) :- true_at(A,3,_).
exception_4(A,B) :- true_at(A,C,D), true_cell(E,D,_), succ_closure(B,E), not succ_4_times(B,C).
exception_4(blue,100) :- true_cell(_,2,_).
condition(A) :- true_cell(B,_,_), true_control_snake(A), not col(B).
condition(A) :- true_cell(_,B,_), true_control_snake(A), not col(B).
exception_5(A,100) :- true_control_assem(A).
exception_5(A,B) :- true_control_snake(A), succ_closure(B,_).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
