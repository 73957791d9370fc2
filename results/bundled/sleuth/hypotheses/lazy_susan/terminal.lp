terminal :- not true_dish(_,_).
terminal :- true_round(15).
