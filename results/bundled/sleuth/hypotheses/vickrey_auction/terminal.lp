terminal :- not true_on_sale(_).
