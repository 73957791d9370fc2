terminal :- true_cell(_,8,white).
terminal :- true_cell(_,1,black).
