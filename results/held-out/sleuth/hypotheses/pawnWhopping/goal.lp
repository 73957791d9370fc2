goal(A,50) :- type_agent(A), not line_of_2(_), not exception.
goal(A,0) :- type_agent(A), not true_cell(_,_,A).
goal(A,0) :- type_agent(A), true_cell(_,B,_), not input_capture(A,_,_,_,B).
goal(A,100) :- type_agent(A), condition(_), not true_control(A).
line_of_2(A) :- true_cell(B,C,A), true_cell(D,C,A), succ(B,D).
line_of_2(A) :- true_cell(B,C,A), true_cell(B,D,A), succ(C,D).
exception :- true_cell(A,B,x), succ(B,C), not true_cell(A,C,_).
exception :- true_cell(A,_,_), not true_cell(A,_,x).
condition(A) :- type_agent(A), true_cell(_,B,_), not input_capture(A,_,_,_,B).
condition(A) :- type_agent(A), not true_cell(_,_,A).
