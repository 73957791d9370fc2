goal(A,0) :- type_agent(A), not exception(A).
goal(A,100) :- condition(A).
exception(A) :- true_cell(B,C,A), not input_move(A,B,C,B,_).
condition(A) :- true_cell(B,C,A), not input_move(A,B,C,B,_).
