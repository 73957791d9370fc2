terminal :- not exception.
terminal :- true_cell(_,_,star).
exception :- true_cell(_,_,A), true_ship(B,_), successor(B,C), successor(D,B), not true_cell(D,C,A).
