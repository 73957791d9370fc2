goal(white,0) :- not true_cell(_,8,wr).
goal(white,0) :- not true_cell(_,6,wk).
goal(A,100) :- type_agent(A), not has_other_value(A).
goal(black,0) :- true_cell(A,6,wk), true_cell(A,_,bk).
has_other_value(white) :- not true_cell(_,6,wk).
has_other_value(white) :- not true_cell(_,8,wr).
has_other_value(black) :- true_cell(A,6,wk), true_cell(A,_,bk).
