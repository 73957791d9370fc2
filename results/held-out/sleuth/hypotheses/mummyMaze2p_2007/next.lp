next_blockedEast(A,B) :- true_blockedEast(A,B).
next_blockedNorth(A,B) :- true_blockedNorth(A,B).
next_control(A) :- type_agent(A), not true_control(A).
next_location(A,B,C) :- does_move1(A,D), true_location(A,B,E), nextCell(D,F,E,F,C).
next_location(A,B,C) :- does_move1(A,D), true_location(A,E,C), nextCell(D,E,_,B,_), E != B.
next_location(mummy,A,B) :- does_move2(_,west,west), true_location(mummy,C,B), s___2b__2b__2_times(A,C).
next_location(mummy,A,B) :- does_move2(_,south,south), true_location(mummy,A,C), s___2b__2b__2_times(B,C).
next_location(mummy,A,B) :- does_move2(_,north,north), true_location(mummy,A,C), s___2b__2b__2_times(C,B).
next_location(mummy,A,B) :- does_move2(_,east,east), true_location(mummy,C,B), s___2b__2b__2_times(C,A).
next_location(mummy,A,B) :- does_move2(_,C,D), true_location(mummy,E,F), nextCell(C,E,F,A,F), nextCell(D,E,F,E,B).
next_location(mummy,A,B) :- does_move2(_,C,D), true_location(mummy,E,F), nextCell(D,E,F,A,F), nextCell(C,E,F,E,B).
next_location(exit,A,B) :- true_location(exit,A,B).
next_step(A) :- true_step(B), succ(B,A).
s___2b__2b__2_times(A,B) :- s___2b__2b_(A,C), s___2b__2b_(C,B).
