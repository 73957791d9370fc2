goal(A,100) :- true_cell(r9,c6,A), true_cell(r5,c2,A), true_cell(r1,c3,B), true_control(B), line_of_3(o).
goal(A,100) :- true_cell(r9,c4,A), true_cell(r2,c1,A), true_cell(r1,c7,B), true_control(B), line_of_3(o).
goal(A,100) :- true_cell(r7,c7,A), true_cell(r6,c10,A), true_cell(r1,c10,A), true_control(B), B != A.
goal(A,100) :- true_cell(r6,c10,A), true_cell(r1,c10,A), true_control(B), line_of_3(x), B != A, not true_cell(_,c4,A).
goal(x,95) :- true_cell(r5,A,o), true_control(x), true_quad(_,B), true_white(_,B), more(3,B), A != c2.
goal(o,5) :- true_cell(r5,_,o), true_cell(_,c6,x), true_quad(o,0).
goal(A,100) :- type_agent(A), true_cell(r11,c8,o), true_cell(r11,c10,B), true_control(B), line_of_3(x), B != A, not true_cell(_,c2,x).
goal(A,100) :- type_agent(A), true_cell(r11,c10,B), true_control(B), line_of_3(x), B != A, not true_cell(_,c5,w), not true_cell(_,c2,x).
goal(o,5) :- true_cell(A,c6,x), true_quad(o,0), nrow(A,B), not true_cell(B,c2,b).
goal(A,0) :- true_control(A), has_other_value(x).
goal(A,100) :- type_agent(A), true_control(B), true_quad(_,11), line_of_3(B), count_true_cell(_,85), B != A.
goal(A,100) :- type_agent(A), true_control(B), true_quad(_,1), line_of_3(x), B != A, not exception_2(A).
goal(x,95) :- true_quad(o,0), not true_cell(_,c1,x).
goal(A,100) :- type_agent(A), has_other_value_2(x), not true_control(A).
goal(A,0) :- true_control(A), not at_least_true_cell(_,87).
goal(A,100) :- type_agent(A), not true_control(A), not at_least_true_cell(_,87).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), nrow(B,D), nrow(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), ncol(C,D), ncol(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), nrow(B,D), nrow(D,F), ncol(C,E), ncol(E,G).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), nrow(B,D), nrow(D,F), ncol(G,E), ncol(E,C).
line_of_2(A) :- true_cell(B,C,A), true_cell(D,C,A), nrow(B,D).
line_of_2(A) :- true_cell(B,C,A), true_cell(B,D,A), ncol(C,D).
has_other_value_3(A) :- true_cell(r7,_,A), true_control(A), true_quad(_,B), true_white(A,C), true_white(D,_), succ(C,B), not true_cell(_,c7,w), not true_cell(_,c11,D).
has_other_value_3(o) :- true_cell(r5,_,o), true_cell(_,c6,x), true_quad(o,0).
has_other_value_3(A) :- type_agent(A), true_control(B), true_quad(_,1), true_white(B,0), line_of_3(x), B != A, not line_of_2(w).
has_other_value_3(o) :- true_cell(A,c6,x), true_quad(o,0), nrow(A,B), not true_cell(B,c2,b).
has_other_value_3(A) :- type_agent(A), true_control(B), true_quad(_,C), true_quad(_,D), true_white(_,C), more(D,C), B != A, not line_of_3(A).
exception(A) :- true_cell(r6,B,A), B != c5, not has_other_value_3(_).
exception(A) :- true_cell(r10,c1,A).
condition :- true_cell(r5,A,o), true_control(x), true_quad(_,B), true_white(_,B), more(3,B), A != c2.
has_other_value_2(A) :- type_agent(A), true_control(B), true_quad(_,1), line_of_3(x), B != A, not exception(A).
has_other_value_2(A) :- true_cell(r7,_,A), true_control(A), true_quad(_,B), true_white(A,C), true_white(D,_), succ(C,B), not true_cell(_,c7,w), not true_cell(_,c11,D).
has_other_value_2(o) :- true_cell(r5,_,o), true_cell(_,c6,x), true_quad(o,0).
has_other_value_2(x) :- true_cell(_,c1,x), true_quad(o,0), not condition.
has_other_value_2(o) :- true_cell(A,c6,x), true_quad(o,0), nrow(A,B), not true_cell(B,c2,b).
has_other_value_2(A) :- type_agent(A), true_control(B), true_quad(_,C), true_quad(_,D), true_white(_,C), more(D,C), B != A, not line_of_3(A).
has_other_value(A) :- true_control(A), has_other_value_2(x).
has_other_value(A) :- type_agent(A), has_other_value_2(x), not true_control(A).
has_other_value(o) :- true_cell(r5,_,o), true_cell(_,c6,x), true_quad(o,0).
has_other_value(A) :- true_cell(r6,c10,A), true_cell(r1,c10,A), true_control(B), line_of_3(x), B != A, not true_cell(_,c4,A).
has_other_value(A) :- true_cell(r7,c7,A), true_cell(r6,c10,A), true_cell(r1,c10,A), true_control(B), B != A.
has_other_value(A) :- type_agent(A), true_control(B), true_quad(_,11), line_of_3(B), count_true_cell(_,85), B != A.
has_other_value(o) :- true_cell(A,c6,x), true_quad(o,0), nrow(A,B), not true_cell(B,c2,b).
has_other_value(A) :- type_agent(A), true_control(B), true_quad(_,1), line_of_3(x), B != A, not exception(A).
has_other_value(A) :- true_cell(r9,c6,A), true_cell(r5,c2,A), true_cell(r1,c3,B), true_control(B), line_of_3(o).
has_other_value(A) :- true_cell(r9,c4,A), true_cell(r2,c1,A), true_cell(r1,c7,B), true_control(B), line_of_3(o).
exception_2(A) :- true_cell(r6,B,A), B != c5, not has_other_value_3(_).
exception_2(A) :- true_cell(r10,c1,A).
count_true_cell(C,N) :- type_cell_3(C), N = #count{ A,B : true_cell(A,B,C) }.
at_least_true_cell(C,M) :- count_true_cell(C,N), M = 0..N.
