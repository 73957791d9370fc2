next_echo(A,B) :- does_strike(A,B).
next_lives(A,B) :- does_strike(sun,C), does_strike(moon,C), true_lives(A,B).
next_lives(A,B) :- does_strike(_,C), true_echo(A,C), true_lives(A,B).
next_lives(A,B) :- does_strike(_,C), true_lives(A,D), one_fewer(D,B), not does_strike(A,C), not true_echo(_,C).
next_round(A) :- true_round(B), succ(B,A).
