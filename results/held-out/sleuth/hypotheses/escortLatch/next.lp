next(whiteKingCaptured) :- not next_cell(_,_,wk).
next(blackKingCaptured) :- not next_cell(_,_,bk).
next_cell(A,B,C) :- does_move(_,D,E,A,B), true_cell(D,E,C).
next_cell(A,B,C) :- true_cell(A,B,C), not does_move(_,_,_,A,B), not does_move(_,A,B,_,_).
next_control(A) :- type_agent(A), not true_control(A).
next_step(A) :- true_step(B), succ(B,A).
