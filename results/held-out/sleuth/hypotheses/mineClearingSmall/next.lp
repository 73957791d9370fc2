next_cell(A,B,C) :- does(_,_), true_cell(A,B,D), successor(D,C).
next_cell(A,B,C) :- does_fire(_,gamma), true_cell(A,B,D), successor(D,C), not true_controlallow(move), not true_ship(_,B).
next_cell(A,B,C) :- does_fire(_,delta), true_cell(A,B,C), true_controlallow(move), not true_ship(A,_).
next_cell(A,B,C) :- does_fire(_,delta), true_cell(A,B,D), successor(D,C), not true_controlallow(move), not true_ship(A,_).
next_cell(A,B,C) :- does_fire(_,alpha), true_cell(A,B,C), true_controlallow(move), true_ship(_,B).
next_cell(A,B,C) :- does_fire(_,D), true_cell(A,B,C), true_controlallow(move), true_ship(A,E), D != delta, D != beta, E != B.
next_cell(A,B,dot) :- true_cell(A,B,dot).
next_cell(A,B,C) :- true_cell(A,B,C), not does_fire(_,alpha), not true_ship(_,B), not true_ship(A,_), not next_controlallow(fire).
next_cell(A,B,C) :- true_cell(A,B,C), true_ship(_,D), not true_ship(_,B), not successor(B,D), not successor(D,B), not next_controlallow(fire).
next_cell(A,B,C) :- true_cell(A,B,C), true_ship(D,_), not true_ship(A,_), not successor(A,D), not successor(D,A), not next_controlallow(fire).
next_cell(A,B,C) :- true_cell(A,B,C), not next_controlallow(move).
next_cell(A,B,C) :- true_cell(A,B,D), true_ship(_,E), successor(F,B), successor(D,C), successor_closure(E,F), not true_controlallow(move).
next_cell(A,B,C) :- true_cell(A,B,D), successor(D,C), not does_fire(_,alpha), not true_controlallow(move), not true_ship(_,B), not true_ship(A,_).
next_cell(A,B,C) :- true_cell(A,B,D), successor(D,C), not true_controlallow(move), not exception(A,B).
next_cell(A,B,C) :- true_cell(A,B,D), successor(D,C), not true_controlallow(fire).
next_cell(A,B,C) :- type_cell_3(C), does_fire(_,_), true_cell(A,B,_), true_controlallow(_).
next_controlallow(move) :- not does_move(_,_).
next_controlallow(fire) :- not does_fire(_,_).
next_controlallow(A) :- type_controlallow(A), not true_controlallow(move).
next_controlallow(A) :- type_controlallow(A), not true_controlallow(fire).
next_fired(A) :- does_fire(_,_), true_fired(B), successor(B,A).
next_fired(A) :- true_fired(A), not does_fire(_,_).
next_moved(A) :- does_move(_,_), true_moved(B), successor(B,A).
next_moved(A) :- true_moved(A), not does_move(_,_).
next_ship(A,B) :- does_move(_,west), true_ship(C,B), successor(A,C).
next_ship(A,B) :- does_move(_,south), true_ship(A,C), successor(C,B).
next_ship(A,B) :- does_move(_,north), true_ship(A,C), successor(B,C).
next_ship(A,B) :- does_move(_,east), true_ship(C,B), successor(C,A).
next_ship(A,B) :- true_ship(A,B), not does_move(_,_).
successor_closure(A,B) :- successor(A,B).
successor_closure(A,B) :- successor(A,C), successor_closure(C,B).
successor_2_times(A,B) :- successor(A,C), successor(C,B).
successor_3_times(A,B) :- successor(A,C), successor(C,D), successor(D,B).
exception(A,B) :- type_cell_1(A), type_cell_1(B), true_ship(C,D), not successor_2_times(B,D), not successor_2_times(C,A), not successor_3_times(B,D).
