goal(A,50) :- true_cell(B,A), true_cell(C,A), true_first(_), input_move(D,C,E), condition(A), E != B, not input_move(D,B,_).
goal(A,75) :- true_cell(B,A), true_cell(C,D), true_cell(E,_), true_first(_), toCount(D,B,E,C), not true_first(A).
goal(A,50) :- true_cell(B,A), true_step(60), input_move(green,B,_), condition(A), not true_first(_), not condition_2(A).
goal(A,50) :- true_control(A), true_first(green), not condition_3(A).
goal(A,100) :- true_first(A).
goal(A,25) :- type_agent(A), true_first(_), not exception(A).
goal(A,0) :- true_first(_), toCount(A,B,C,D), not true_cell(C,_), not true_cell(D,A), not true_cell(B,A).
goal(blue,100) :- true_step(60), not true_first(_), not exception_2(blue).
goal(A,25) :- type_agent(A), true_step(60), not condition(A).
goal(A,0) :- true_step(60), toCount(A,B,C,D), not true_cell(D,_), not true_cell(C,_), not true_cell(B,_).
condition(A) :- true_cell(B,C), true_cell(D,C), toCount(A,B,_,D).
condition(A) :- true_cell(B,C), true_cell(D,C), toCount(A,_,D,B).
condition(A) :- true_cell(B,_), true_cell(C,_), toCount(A,B,C,_).
condition(A) :- toCount(A,B,C,D), not true_cell(C,_), not true_cell(D,A), not true_cell(B,A).
condition_2(A) :- true_step(60), toCount(A,B,C,D), not true_cell(D,_), not true_cell(C,_), not true_cell(B,_).
condition_3(A) :- true_cell(B,A), carmagenta(B,_).
exception(A) :- true_cell(B,C), true_cell(D,C), toCount(A,B,_,D).
exception(A) :- true_cell(B,C), true_cell(D,C), toCount(A,_,D,B).
exception(A) :- true_cell(B,_), true_cell(C,_), toCount(A,B,C,_).
exception(A) :- toCount(A,B,C,D), not true_cell(C,_), not true_cell(D,A), not true_cell(B,A).
exception_2(A) :- true_cell(B,A), carmagenta(B,_).
