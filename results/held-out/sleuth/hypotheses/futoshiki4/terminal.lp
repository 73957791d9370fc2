terminal :- true(_).
terminal :- not true_cell(_,_,blank).
