terminal :- true_health(soldier,0).
terminal :- true_time(A), timeFinal(A).
