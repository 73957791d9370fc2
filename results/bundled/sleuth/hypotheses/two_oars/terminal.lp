terminal :- not true_buoy(_,_).
terminal :- true_round(30).
