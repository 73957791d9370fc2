terminal :- not true_proposer(_).
