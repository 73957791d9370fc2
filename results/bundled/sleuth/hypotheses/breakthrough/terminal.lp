terminal :- true_cell(_,6,white).
terminal :- true_cell(_,1,black).
