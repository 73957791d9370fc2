goal(A,0) :- type_agent(A), not has_other_value(_).
goal(A,100) :- type_agent(A), true_cell(1,1,1), true_cell(1,_,3).
has_other_value(A) :- type_agent(A), true_cell(1,1,1), true_cell(1,_,3).
