terminal :- not true(_).
