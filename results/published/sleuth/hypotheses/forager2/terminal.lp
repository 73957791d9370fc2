terminal :- not true_time(_).
