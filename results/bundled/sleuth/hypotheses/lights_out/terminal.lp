terminal :- not true_lit(_,_).
terminal :- true_step(30).
