terminal :- not true_prize(_).
