terminal :- true_basket(_,4).
terminal :- true_day(30).
