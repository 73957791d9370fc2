terminal :- true_heat(0).
terminal :- true_hour(14).
