terminal :- not true_location(_,_,blackpawn).
terminal :- true_step(50).
