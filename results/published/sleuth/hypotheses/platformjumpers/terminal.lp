terminal :- true_jumper(A,B,_), goal_row(A,B).
