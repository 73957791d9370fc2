terminal :- true_cellr(_,e,_,A), role(A).
terminal :- true_stepr(20).
